package dev.exeunt.clauses;

import static dev.exeunt.clauses.Source.ADD_HOOK;
import static dev.exeunt.clauses.Source.JAVA_MANUAL_9;
import static dev.exeunt.clauses.Source.JLS_EXIT;
import static dev.exeunt.clauses.Source.OPENJDK;
import static dev.exeunt.clauses.Source.THREAD;
import static dev.exeunt.clauses.Source.UNCAUGHT_HANDLER;

public final class ThreadClauses {
    @Clause(source = JLS_EXIT, text = "The JVM shuts down when its last non-daemon thread has ended, and not before.")
    public static final String LAST_THREAD_ENDS_JVM = "last-thread-ends-jvm";

    @Clause(source = THREAD, text = "Daemon threads, and threads that were never started, do not keep the JVM alive.")
    public static final String DAEMONS_DO_NOT_HOLD = "daemons-do-not-hold";

    @Clause(
            source = ADD_HOOK,
            text = "An uncaught exception is reported and ends its own thread. It does not make the JVM exit or"
                    + " halt.")
    public static final String UNCAUGHT_ENDS_ONE_THREAD = "uncaught-ends-one-thread";

    @Clause(
            source = UNCAUGHT_HANDLER,
            text = "A thread's handler runs before the thread ends, and whatever the handler throws is ignored.")
    public static final String HANDLER_RUNS_FIRST = "handler-runs-first";

    @Clause(
            source = JAVA_MANUAL_9,
            text = "Without exit, the status is 0 when main returned and above 0 when it threw.")
    public static final String LAUNCHER_STATUS = "launcher-status";

    @Clause(
            source = OPENJDK,
            text = "Only main decides the status of a natural end: 1 if it threw, handler or not, and otherwise"
                    + " 0.")
    public static final String WORKERS_LEAVE_STATUS_ALONE = "workers-leave-status-alone";

    private ThreadClauses() {}
}
