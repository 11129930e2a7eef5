package dev.exeunt.observe;

import java.util.List;

/**
 * How the watch over a program ended.
 *
 * @param at microseconds since launch
 * @param hooks as they stood then
 * @param awaited for {@link Kind#NEVER_READY}, what never came
 */
record Ending(Kind kind, long at, List<Hook> hooks, Dump dump, boolean shuttingDown, String awaited) {
    enum Kind {
        /** The process ended. */
        ENDED,
        /** The threads that held the JVM could not go on. */
        STUCK,
        /** A time limit passed. */
        OUT_OF_TIME,
        /** The signal was never sent. */
        NEVER_READY
    }
}
