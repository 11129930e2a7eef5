package dev.exeunt.clauses;

import static dev.exeunt.clauses.Source.ADD_HOOK;
import static dev.exeunt.clauses.Source.DELETE_ON_EXIT;
import static dev.exeunt.clauses.Source.JLS_EXIT;
import static dev.exeunt.clauses.Source.OPENJDK;
import static dev.exeunt.clauses.Source.RUNTIME_EXIT;

public final class RaceClauses {
    @Clause(
            source = RUNTIME_EXIT,
            text = "When several ways of ending race, the status is that of one of them, and unless halt wins"
                    + " every hook runs once, to its end.")
    public static final String RACING_ENDS = "racing-ends";

    @Clause(
            source = RUNTIME_EXIT,
            text = "An exit or a signal during the hooks of a natural end cuts no hook short. It may replace the"
                    + " status once they are done.")
    public static final String LATE_CALLER_AT_NATURAL_END = "late-caller-at-natural-end";

    @Clause(
            source = RUNTIME_EXIT,
            text = "A caller that came while hooks ran stays blocked to the very end. Through 19, one that comes"
                    + " after the hooks may halt the JVM.")
    public static final String FIRST_STATUS_STANDS = "first-status-stands";

    @Clause(
            source = ADD_HOOK,
            text = "However close to shutdown, a hook that was accepted runs once, and one that was refused or"
                    + " removed never runs.")
    public static final String REGISTRATION_IS_ATOMIC = "registration-is-atomic";

    @Clause(source = DELETE_ON_EXIT, text = "However close to the end, a path that deleteOnExit accepted is deleted.")
    public static final String DELETION_IS_ATOMIC = "deletion-is-atomic";

    @Clause(
            source = ADD_HOOK,
            text = "Whenever a signal comes, and however many come, the JVM ends, and a hook that was registered"
                    + " before it runs once.")
    public static final String SIGNAL_AT_ANY_MOMENT = "signal-at-any-moment";

    @Clause(source = JLS_EXIT, text = "The JVM ends cleanly whatever its daemon threads are doing.")
    public static final String BUSY_DAEMONS_DO_NO_HARM = "busy-daemons-do-no-harm";

    @Clause(
            source = OPENJDK,
            text =
                    "A TERM during start-up ends the JVM, sometimes as a failed start with status 1. JDK 8 and 9 can lose it.")
    public static final String SIGNAL_DURING_START_UP = "signal-during-start-up";

    private RaceClauses() {}
}
