package dev.exeunt.clauses;

import static dev.exeunt.clauses.Source.ADD_HOOK;
import static dev.exeunt.clauses.Source.OPENJDK;
import static dev.exeunt.clauses.Source.RUNTIME;

public final class HookClauses {
    @Clause(source = ADD_HOOK, text = "A natural end, exit and an external request each start every hook, once.")
    public static final String HOOKS_RUN_ONCE = "hooks-run-once";

    @Clause(
            source = ADD_HOOK,
            text = "A hook is started as the thread that it is; its code does not run on some other thread.")
    public static final String HOOK_IS_ITS_OWN_THREAD = "hook-is-its-own-thread";

    @Clause(source = ADD_HOOK, text = "All hooks run at the same time, however many there are.")
    public static final String HOOKS_RUN_CONCURRENTLY = "hooks-run-concurrently";

    @Clause(
            source = ADD_HOOK,
            text = "The JVM halts only when every hook has finished, however long that takes. Only halt can stop"
                    + " it sooner.")
    public static final String HOOKS_ARE_AWAITED = "hooks-are-awaited";

    @Clause(
            source = ADD_HOOK,
            text = "An uncaught exception in a hook is handled as in any thread. It harms neither the other"
                    + " hooks nor the status.")
    public static final String HOOK_FAILS_ALONE = "hook-fails-alone";

    @Clause(source = ADD_HOOK, text = "Threads that are alive when shutdown begins keep running while the hooks do.")
    public static final String THREADS_KEEP_RUNNING = "threads-keep-running";

    @Clause(
            source = RUNTIME,
            since = 20,
            text = "New threads can be started during shutdown, and run beside the hooks.")
    public static final String HOOKS_MAY_START_THREADS = "hooks-may-start-threads";

    @Clause(
            source = ADD_HOOK,
            text = "The JVM halts as soon as the hooks have finished, without waiting for threads that they"
                    + " started.")
    public static final String ONLY_HOOKS_ARE_AWAITED = "only-hooks-are-awaited";

    @Clause(
            source = OPENJDK,
            text = "Shutdown interrupts no thread, and leaves each one's name, priority, daemon flag, group and"
                    + " class loader alone.")
    public static final String THREAD_STATE_IS_KEPT = "thread-state-is-kept";

    @Clause(
            source = OPENJDK,
            text = "The standard streams, system properties and files work in a hook as they did before.")
    public static final String SERVICES_WORK_IN_HOOKS = "services-work-in-hooks";

    @Clause(
            source = OPENJDK,
            text = "A hook that the program started itself, which the specification leaves open, costs the other"
                    + " hooks through 17, and not from 20.")
    public static final String HOOK_STARTED_EARLY = "hook-started-early";

    @Clause(
            source = OPENJDK,
            text = "Through 17, a ThreadDeath from a hook's start method comes out of exit. From 20 the JVM" + " ends.")
    public static final String DEATH_ESCAPES_EXIT = "death-escapes-exit";

    @Clause(
            source = ADD_HOOK,
            text = "Hooks are started in no particular order.",
            untestable = "Every order is allowed, so there is nothing to assert.")
    public static final String START_ORDER = "start-order";

    @Clause(
            source = ADD_HOOK,
            text = "At logoff or system shutdown the operating system may allow the hooks only so much time.",
            untestable = "It binds the operating system, not the JVM, and testing it would end the user's session.")
    public static final String SYSTEM_MAY_LIMIT_HOOKS = "system-may-limit-hooks";

    @Clause(
            source = ADD_HOOK,
            text =
                    "Whatever began shutdown, and with whatever status, the same rules hold for hooks and other threads.")
    public static final String ONE_SEQUENCE = "one-sequence";

    @Clause(source = OPENJDK, text = "A shutdown in which nothing fails prints nothing.")
    public static final String SHUTDOWN_IS_SILENT = "shutdown-is-silent";

    @Clause(
            source = OPENJDK,
            text = "From 20, a hook whose start is rejected, as a virtual thread's may be, costs no other hook.")
    public static final String REJECTED_START = "rejected-start";

    private HookClauses() {}
}
