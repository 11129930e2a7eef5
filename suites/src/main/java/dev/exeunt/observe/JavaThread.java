package dev.exeunt.observe;

import dev.exeunt.fixtures.agent.Agent;
import dev.exeunt.reports.model.HolderInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thread of a dump.
 *
 * @param nativeId the system's number for it; 0 when the dump does not say
 * @param lock the class of what it waits for
 */
record JavaThread(
        String name,
        long id,
        long nativeId,
        boolean daemon,
        String state,
        List<String> stack,
        @Nullable String lock,
        @Nullable Owner owner) {

    /** The thread that holds a lock, or that is joined. It may have ended, or be a virtual one that the dump lacks. */
    record Owner(String name, long id) {}

    boolean isIn(String method) {
        return stack.stream().anyMatch(frame -> frame.startsWith(method));
    }

    /** The launcher's thread goes by this name once {@code main} has ended. */
    boolean awaitsTheOthers() {
        return name.equals("DestroyJavaVM");
    }

    /** Whether it is there in any JVM, and only ever reacts to what the program does. */
    boolean isHousekeeper() {
        if (stack.isEmpty()) {
            return daemon || awaitsTheOthers();
        }
        return daemon
                && (name.equals(Agent.THREAD)
                        || isIn("java.lang.ref.Reference.waitForReferencePendingList")
                        || isIn("java.lang.ref.Reference.tryHandlePending")
                        || isIn("java.lang.VirtualThread.takeVirtualThreadListToUnblock")
                        || isIn("java.util.concurrent.ForkJoinPool.awaitWork")
                        || (isIn("java.lang.ref.ReferenceQueue.remove")
                                && stack.stream().allMatch(Frames::isJdk)));
    }

    /** Whether it can do anything more without another thread's help. A carrier hides the state of what it carries. */
    boolean mayMove() {
        return !isHousekeeper() && (!waitsForGood() || isIn("jdk.internal.vm.Continuation.run"));
    }

    boolean waitsForGood() {
        return state.equals("WAITING") || state.equals("BLOCKED");
    }

    boolean isJoining() {
        return isIn("java.lang.Thread.join(") && !state.equals("BLOCKED");
    }

    HolderInfo as(String role) {
        if (owner != null && isJoining()) {
            return new HolderInfo(name, role, state, stack, "the end of \"" + owner.name() + "\"", null);
        }
        return new HolderInfo(name, role, state, stack, lock, owner == null ? null : owner.name());
    }
}
