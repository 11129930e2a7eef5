package dev.exeunt.reports.model;

import java.util.Locale;

/** Who stands behind a rule. */
public enum Authority {
    /** The Java SE API, JLS, JVMS, JNI or JVMTI. */
    SPECIFIED,
    /** One VM family's manual. */
    DOCUMENTED,
    /** What OpenJDK does, promised nowhere. */
    OBSERVED;

    /** The spelling in every report, {@code results.json} included. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
