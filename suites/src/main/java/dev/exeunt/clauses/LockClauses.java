package dev.exeunt.clauses;

import static dev.exeunt.clauses.Source.ADD_HOOK;
import static dev.exeunt.clauses.Source.JLS_EXIT;
import static dev.exeunt.clauses.Source.OPENJDK;
import static dev.exeunt.clauses.Source.RUNTIME_EXIT;

public final class LockClauses {
    @Clause(
            source = RUNTIME_EXIT,
            text = "The caller of exit blocks where it is, and keeps its locks. A hook that needs one of them,"
                    + " or waits for the caller, never finishes.")
    public static final String CALLER_KEEPS_ITS_LOCKS = "caller-keeps-its-locks";

    @Clause(
            source = JLS_EXIT,
            text = "At a natural end every non-daemon thread has ended before the hooks start, so a hook can"
                    + " join them and take their locks.")
    public static final String MAIN_HAS_ENDED = "main-has-ended";

    @Clause(
            source = ADD_HOOK,
            text = "A hook is started when shutdown begins, so it sees all that the thread which began it had"
                    + " written.")
    public static final String HOOK_SEES_EARLIER_WRITES = "hook-sees-earlier-writes";

    @Clause(source = ADD_HOOK, text = "A hook is an ordinary thread: it can load, link and initialize classes.")
    public static final String CLASSES_LOAD_IN_HOOKS = "classes-load-in-hooks";

    @Clause(
            source = OPENJDK,
            text = "Shutdown takes no lock that programs commonly use, such as those of the Runtime object,"
                    + " System and the standard streams.")
    public static final String NO_PUBLIC_LOCK_IS_HELD = "no-public-lock-is-held";

    @Clause(
            source = OPENJDK,
            text = "The JDK's own steps of shutdown run once, and never overtake a request that is under way.")
    public static final String STEPS_ARE_GUARDED = "steps-are-guarded";

    @Clause(
            source = OPENJDK,
            text =
                    "Between the end of the sequence and the halt, exit(0) blocks. Any other status halts the JVM through 17, and blocks from 20.")
    public static final String EXIT_AFTER_THE_SEQUENCE = "exit-after-the-sequence";

    private LockClauses() {}
}
