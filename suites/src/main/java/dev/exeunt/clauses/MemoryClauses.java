package dev.exeunt.clauses;

import static dev.exeunt.clauses.Source.ADD_HOOK;
import static dev.exeunt.clauses.Source.JAVA_MANUAL;
import static dev.exeunt.clauses.Source.JLS_EXIT;
import static dev.exeunt.clauses.Source.OPENJDK;

public final class MemoryClauses {
    @Clause(
            source = JLS_EXIT,
            text = "Running out of memory or stack throws an error in one thread. The JVM goes on until its last"
                    + " non-daemon thread ends, and then runs its hooks.")
    public static final String ERROR_ENDS_ONE_THREAD = "error-ends-one-thread";

    @Clause(source = ADD_HOOK, text = "A hook that runs out of memory or stack is handled like any that throws.")
    public static final String STARVED_HOOK_FAILS_ALONE = "starved-hook-fails-alone";

    @Clause(
            source = OPENJDK,
            text = "While the heap stays full, hooks may be skipped, a signal may be dropped and exit or halt"
                    + " may throw, but the JVM does not crash.")
    public static final String FULL_HEAP_IS_BEST_EFFORT = "full-heap-is-best-effort";

    @Clause(
            source = OPENJDK,
            text = "ExitOnOutOfMemoryError ends the JVM with status 3 and no hooks when heap or metaspace runs"
                    + " out, or an array is too large.")
    public static final String EXIT_ON_OUT_OF_MEMORY = "exit-on-out-of-memory";

    @Clause(
            source = OPENJDK,
            text = "ExitOnOutOfMemoryError ignores errors from direct buffers, from thread creation, and those"
                    + " that the program throws.")
    public static final String ONLY_THE_VMS_OWN_ERRORS = "only-the-vms-own-errors";

    @Clause(source = OPENJDK, text = "CrashOnOutOfMemoryError aborts the JVM with an error file and no hooks.")
    public static final String CRASH_ON_OUT_OF_MEMORY = "crash-on-out-of-memory";

    @Clause(
            source = JAVA_MANUAL,
            text = "HeapDumpOnOutOfMemoryError writes a heap dump when the error is thrown, and does not end the"
                    + " JVM.")
    public static final String DUMP_ON_OUT_OF_MEMORY = "dump-on-out-of-memory";

    @Clause(
            source = JAVA_MANUAL,
            text = "OnOutOfMemoryError runs its command when the error is first thrown, and does not end the" + " JVM.")
    public static final String COMMAND_ON_OUT_OF_MEMORY = "command-on-out-of-memory";

    @Clause(
            source = ADD_HOOK,
            text = "Hooks run and the JVM ends whichever collector is in use, and whatever it is doing.")
    public static final String ANY_COLLECTOR = "any-collector";

    private MemoryClauses() {}
}
