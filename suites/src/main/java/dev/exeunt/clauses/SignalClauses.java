package dev.exeunt.clauses;

import static dev.exeunt.clauses.Source.ADD_HOOK;
import static dev.exeunt.clauses.Source.JAVA_MANUAL;
import static dev.exeunt.clauses.Source.OPENJDK;

public final class SignalClauses {
    @Clause(
            source = ADD_HOOK,
            text = "An interrupt from the user, or a request from the system, shuts the JVM down and runs the"
                    + " hooks.")
    public static final String SIGNAL_STARTS_SHUTDOWN = "signal-starts-shutdown";

    @Clause(source = JAVA_MANUAL, text = "HUP, INT and TERM start the hooks.")
    public static final String HOOK_SIGNALS = "hook-signals";

    @Clause(source = OPENJDK, text = "A JVM that a signal shuts down ends with 128 plus the signal's number.")
    public static final String SIGNAL_STATUS = "signal-status";

    @Clause(source = ADD_HOOK, text = "KILL aborts the JVM at once, with no promise about hooks.")
    public static final String KILL_ABORTS = "kill-aborts";

    @Clause(
            source = ADD_HOOK,
            text = "Once shutdown has begun, only halt stops it: a further request to shut down does not.")
    public static final String SIGNAL_CANNOT_STOP_SHUTDOWN = "signal-cannot-stop-shutdown";

    @Clause(source = JAVA_MANUAL, text = "QUIT prints the threads' stacks, and the JVM carries on.")
    public static final String QUIT_DUMPS_THREADS = "quit-dumps-threads";

    @Clause(
            source = JAVA_MANUAL,
            text = "With -Xrs the JVM handles none of HUP, INT, TERM and QUIT, and only the program can make"
                    + " hooks run.")
    public static final String REDUCED_SIGNALS = "reduced-signals";

    @Clause(
            source = OPENJDK,
            text = "A signal that the JVM inherits as ignored stays ignored, and the others still work.")
    public static final String IGNORED_STAYS_IGNORED = "ignored-stays-ignored";

    @Clause(
            source = OPENJDK,
            text = "A handler installed with sun.misc.Signal replaces the JVM's, and decides whether to shut"
                    + " down.")
    public static final String OWN_HANDLER_REPLACES = "own-handler-replaces";

    @Clause(source = OPENJDK, text = "CHLD, CONT and WINCH, which end no other program, do not end a JVM.")
    public static final String HARMLESS_SIGNALS = "harmless-signals";

    private SignalClauses() {}
}
