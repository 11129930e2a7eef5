package dev.exeunt.clauses;

import static dev.exeunt.clauses.Source.ADD_HOOK;
import static dev.exeunt.clauses.Source.JAVA_MANUAL;
import static dev.exeunt.clauses.Source.JNI_INVOCATION;
import static dev.exeunt.clauses.Source.JVMTI;
import static dev.exeunt.clauses.Source.OPENJDK;

public final class NativeClauses {
    @Clause(
            source = JNI_INVOCATION,
            text =
                    "Any thread, attached or not, may call DestroyJavaVM. It waits until no other non-daemon thread is left, shuts the JVM down, and returns JNI_OK.")
    public static final String DESTROY_AWAITS_THREADS = "destroy-awaits-threads";

    @Clause(
            source = JNI_INVOCATION,
            since = 20,
            text = "DestroyJavaVM returns an error to a thread that has Java methods on its stack.")
    public static final String DESTROY_NEEDS_EMPTY_STACK = "destroy-needs-empty-stack";

    @Clause(
            source = JNI_INVOCATION,
            text =
                    "A native thread that has attached itself keeps the JVM alive until it detaches, unless it attached as a daemon.")
    public static final String ATTACHED_THREADS_COUNT = "attached-threads-count";

    @Clause(
            source = OPENJDK,
            text =
                    "An embedder's exit hook gets the status of exit, halt or a signal, after any Java hooks. The process then ends without returning to the embedder.")
    public static final String EXIT_HOOK = "exit-hook";

    @Clause(
            source = OPENJDK,
            text =
                    "When the JVM aborts, it calls an embedder's abort hook, and neither its exit hook nor any Java hook.")
    public static final String ABORT_HOOK = "abort-hook";

    @Clause(
            source = JVMTI,
            text = "When the JVM terminates, an agent gets the VMDeath event, and after it a call of Agent_OnUnload.")
    public static final String AGENTS_HEAR_OF_THE_END = "agents-hear-of-the-end";

    @Clause(source = JVMTI, text = "No event follows VMDeath.")
    public static final String DEATH_IS_THE_LAST_EVENT = "death-is-the-last-event";

    @Clause(
            source = JVMTI,
            text = "When the JVM fails to start, an agent gets no VMDeath event, but Agent_OnUnload is still called.")
    public static final String UNLOAD_AFTER_FAILED_START = "unload-after-failed-start";

    @Clause(source = JVMTI, text = "An Agent_OnLoad that returns an error terminates the JVM.")
    public static final String AGENT_MAY_REFUSE = "agent-may-refuse";

    @Clause(
            source = OPENJDK,
            text = "halt skips only what is written in Java: VMDeath, Agent_OnUnload and atexit handlers still follow.")
    public static final String HALT_TELLS_NATIVE_CODE = "halt-tells-native-code";

    @Clause(
            source = OPENJDK,
            text =
                    "VMDeath is sent once, and the process waits for its callback even if another thread calls exit or halt.")
    public static final String DEATH_IS_AWAITED = "death-is-awaited";

    @Clause(source = OPENJDK, text = "C atexit handlers run last, after hooks and agents.")
    public static final String ATEXIT_RUNS_LAST = "atexit-runs-last";

    @Clause(
            source = OPENJDK,
            text = "ExitOnOutOfMemoryError tells no agent. It runs atexit handlers through 17, and not from 20.")
    public static final String OUT_OF_MEMORY_AND_ATEXIT = "out-of-memory-and-atexit";

    @Clause(source = OPENJDK, text = "Where JVM_OnExit exists, its functions run after the hooks and before VMDeath.")
    public static final String ON_EXIT_FUNCTIONS = "on-exit-functions";

    @Clause(
            source = OPENJDK,
            text =
                    "The C library's exit ends the process behind the JVM's back: atexit handlers run, but no hook does and no agent is told.")
    public static final String C_EXIT_BYPASSES_JVM = "c-exit-bypasses-jvm";

    @Clause(
            source = JAVA_MANUAL,
            text =
                    "On an irrecoverable error the JVM writes an error file in the working folder, and runs the OnError command.")
    public static final String CRASH_IS_REPORTED = "crash-is-reported";

    @Clause(
            source = OPENJDK,
            text =
                    "An atexit handler that joins a native thread which once made a foreign upcall may wait for good, after the hooks have run.")
    public static final String UPCALL_THREAD_AT_EXIT = "upcall-thread-at-exit";

    @Clause(
            source = ADD_HOOK,
            text = "A JVM may abort when a native method goes wrong, and then nothing is promised about hooks.",
            untestable = "Running the hooks and skipping them are both allowed. native/crash records which is usual.")
    public static final String ABORT_PROMISES_NOTHING = "abort-promises-nothing";

    private NativeClauses() {}
}
