package dev.exeunt.mutants;

import java.util.Locale;

/**
 * What becomes of a mutant.
 *
 * @param detail the check that catches it, or why none can
 */
record Fate(Kind kind, String detail) {
    enum Kind {
        /** A check gives FAIL. */
        FAIL,
        /** A check gives DIFFERS. */
        DIFFERS,
        /** A race deviates within seconds of being repeated. */
        STRESS,
        /** A race deviates, but too seldom for every build to wait for it. */
        RARE,
        /** It cannot run the probe. */
        REFUSED,
        /** No program can tell it from the healthy JDK. */
        EQUIVALENT,

        SURVIVED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    boolean isByRun() {
        return kind == Kind.FAIL || kind == Kind.DIFFERS;
    }

    boolean isArgued() {
        return kind == Kind.EQUIVALENT;
    }

    boolean isByStress() {
        return kind == Kind.STRESS || kind == Kind.RARE;
    }
}
