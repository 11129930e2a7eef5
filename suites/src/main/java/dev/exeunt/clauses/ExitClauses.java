package dev.exeunt.clauses;

import static dev.exeunt.clauses.Source.JVMS_EXIT;
import static dev.exeunt.clauses.Source.OPENJDK;
import static dev.exeunt.clauses.Source.RUNTIME;
import static dev.exeunt.clauses.Source.RUNTIME_EXIT;

public final class ExitClauses {
    @Clause(
            source = RUNTIME_EXIT,
            text = "From any thread and with any status, exit starts the hooks, and the JVM ends when they are"
                    + " done.")
    public static final String EXIT_STARTS_SHUTDOWN = "exit-starts-shutdown";

    @Clause(source = RUNTIME_EXIT, text = "The argument of exit becomes the status of the process.")
    public static final String EXIT_GIVES_STATUS = "exit-gives-status";

    @Clause(source = OPENJDK, text = "On POSIX systems a status outside 0 to 255 is cut to its low eight bits.")
    public static final String STATUS_IS_ONE_BYTE = "status-is-one-byte";

    @Clause(
            source = JVMS_EXIT,
            text = "After exit the JVM ends even though other threads, daemon or not, are still at work.")
    public static final String EXIT_AWAITS_NO_THREAD = "exit-awaits-no-thread";

    @Clause(source = RUNTIME_EXIT, text = "A call of exit does not return, even when shutdown has already begun.")
    public static final String EXIT_NEVER_RETURNS = "exit-never-returns";

    @Clause(
            source = RUNTIME,
            since = 20,
            text = "When the JVM ends, threads just stop: no finally block runs, no resource is closed and no"
                    + " handler is called.")
    public static final String NOTHING_RUNS_AT_THE_END = "nothing-runs-at-the-end";

    @Clause(
            source = RUNTIME_EXIT,
            text = "An exit that comes while hooks run blocks for good. It cuts no hook short and leaves the"
                    + " status alone.")
    public static final String ONE_EXIT_WINS = "one-exit-wins";

    @Clause(
            source = RUNTIME_EXIT,
            text = "Hooks run until they finish. An interrupt of the thread that called exit does not change"
                    + " that.")
    public static final String EXIT_AWAITS_HOOKS = "exit-awaits-hooks";

    @Clause(
            source = RUNTIME_EXIT,
            text = "An exit inside a hook blocks for good, so that hook, and with it shutdown, never finishes.")
    public static final String EXIT_IN_HOOK_BLOCKS = "exit-in-hook-blocks";

    @Clause(source = OPENJDK, text = "Where Thread.stop works, it throws the caller out of exit.")
    public static final String CALLER_CAN_BE_STOPPED = "caller-can-be-stopped";

    @Clause(source = OPENJDK, text = "Before the hooks start, exit gives the flight recorder a Shutdown event.")
    public static final String EXIT_IS_RECORDED = "exit-is-recorded";

    @Clause(source = OPENJDK, text = "When logging an exit fails, standard error says why.")
    public static final String LOG_FAILURE_IS_REPORTED = "log-failure-is-reported";

    private ExitClauses() {}
}
