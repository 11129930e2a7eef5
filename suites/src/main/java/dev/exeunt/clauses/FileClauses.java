package dev.exeunt.clauses;

import static dev.exeunt.clauses.Source.DELETE_ON_EXIT;
import static dev.exeunt.clauses.Source.DELETE_ON_EXIT_17;
import static dev.exeunt.clauses.Source.OPENJDK;

public final class FileClauses {
    @Clause(
            source = DELETE_ON_EXIT,
            text = "Whatever a registered path names is deleted when the JVM ends normally, however many paths"
                    + " there are.")
    public static final String DELETED_AT_NORMAL_END = "deleted-at-normal-end";

    @Clause(source = OPENJDK, text = "A shutdown that a signal began deletes the registered files too.")
    public static final String DELETED_AFTER_SIGNAL = "deleted-after-signal";

    @Clause(
            source = DELETE_ON_EXIT,
            text = "Deletion is tried only when the JVM ends normally, which halt and KILL do not.")
    public static final String KEPT_AT_ABNORMAL_END = "kept-at-abnormal-end";

    @Clause(
            source = DELETE_ON_EXIT,
            text = "Paths are deleted in the reverse of the order in which they were registered.")
    public static final String DELETED_IN_REVERSE = "deleted-in-reverse";

    @Clause(
            source = DELETE_ON_EXIT,
            text = "Registering a path again has no effect, not even on its place in the order.")
    public static final String REPEAT_HAS_NO_EFFECT = "repeat-has-no-effect";

    @Clause(
            source = DELETE_ON_EXIT,
            text = "Only the registered path is deleted: not what a folder holds. A path that cannot be deleted"
                    + " affects nothing else.")
    public static final String ONLY_THAT_PATH = "only-that-path";

    @Clause(
            source = DELETE_ON_EXIT,
            since = 25,
            text = "When the path names a symbolic link, the link is deleted and its target is not.")
    public static final String LINK_NOT_TARGET = "link-not-target";

    @Clause(
            source = OPENJDK,
            text = "Files are deleted only when every hook has finished, so a hook can use them, and register"
                    + " more.")
    public static final String DELETED_AFTER_HOOKS = "deleted-after-hooks";

    @Clause(
            source = OPENJDK,
            text = "While files are being deleted, shutdown is still under way: hooks are refused, exit blocks,"
                    + " signals wait and halt wins.")
    public static final String DELETION_IS_PART_OF_SHUTDOWN = "deletion-is-part-of-shutdown";

    @Clause(
            source = OPENJDK,
            text = "Shutdown flushes no buffer of the program's. What has reached the operating system is kept.")
    public static final String BUFFERS_ARE_NOT_FLUSHED = "buffers-are-not-flushed";

    @Clause(
            source = DELETE_ON_EXIT,
            text = "A request to delete cannot be withdrawn.",
            untestable = "There is no call with which to try.")
    public static final String NO_CANCELLING = "no-cancelling";

    @Clause(
            source = DELETE_ON_EXIT_17,
            text = "If a security manager forbids deleting the path, deleteOnExit throws SecurityException.")
    public static final String DELETION_CAN_BE_DENIED = "deletion-can-be-denied";

    private FileClauses() {}
}
