package dev.exeunt.checks.locks;

import static dev.exeunt.clauses.HookClauses.HOOKS_ARE_AWAITED;
import static dev.exeunt.clauses.LockClauses.CALLER_KEEPS_ITS_LOCKS;
import static dev.exeunt.clauses.LockClauses.CLASSES_LOAD_IN_HOOKS;
import static dev.exeunt.clauses.LockClauses.HOOK_SEES_EARLIER_WRITES;
import static dev.exeunt.clauses.LockClauses.MAIN_HAS_ENDED;
import static dev.exeunt.clauses.LockClauses.NO_PUBLIC_LOCK_IS_HELD;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.HALT;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.fixtures.Trigger.TERM;
import static dev.exeunt.fixtures.Trigger.THROW;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.locks.BystanderHoldsPublicLocks;
import dev.exeunt.fixtures.locks.HookJoinsMain;
import dev.exeunt.fixtures.locks.HookLoadsClasses;
import dev.exeunt.fixtures.locks.HookNeedsCallersLock;
import dev.exeunt.fixtures.locks.HookNeedsCallersMonitor;
import dev.exeunt.fixtures.locks.HookNeedsInitializingClass;
import dev.exeunt.fixtures.locks.HookReadsPlainFields;
import dev.exeunt.fixtures.locks.HookTakesPublicLocks;
import dev.exeunt.fixtures.locks.HooksDeadlock;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Launch;

public class LockChecks {
    @Check(id = "locks/caller-holds-monitor", clause = CALLER_KEEPS_ITS_LOCKS)
    void hookNeedsCallersMonitor(Jvm jvm) {
        deadlocks(jvm.launch(HookNeedsCallersMonitor.class).endedBy(EXIT));
    }

    @Check(id = "locks/caller-holds-lock", clause = CALLER_KEEPS_ITS_LOCKS)
    void hookNeedsCallersLock(Jvm jvm) {
        deadlocks(jvm.launch(HookNeedsCallersLock.class).endedBy(EXIT));
    }

    @Check(id = "locks/caller-initializes-class", clause = CALLER_KEEPS_ITS_LOCKS)
    void hookNeedsClassThatCallerInitializes(Jvm jvm) {
        deadlocks(jvm.launch(HookNeedsInitializingClass.class));
    }

    @Check(id = "locks/hook-joins-caller", clause = CALLER_KEEPS_ITS_LOCKS)
    void hookJoinsCaller(Jvm jvm) {
        deadlocks(jvm.launch(HookJoinsMain.class).endedBy(EXIT));
    }

    @Check(id = "locks/hooks-deadlock", clause = HOOKS_ARE_AWAITED)
    void deadlockBetweenHooksIsNotBroken(Jvm jvm) {
        assertThat(jvm.launch(HooksDeadlock.class)
                        .untilStuckAfter("both hold one")
                        .run())
                .neverRecorded("got both")
                .stayed();
    }

    @Check(
            id = "locks/hook-joins-ended-main",
            clause = MAIN_HAS_ENDED,
            under = {RETURN, THROW})
    void hookJoinsMainAfterNaturalEnd(Jvm jvm, Trigger trigger) {
        assertThat(jvm.run(HookJoinsMain.class, trigger))
                .finished("cleanup")
                .recorded("main is alive", false)
                .endedAsTriggered();
    }

    @Check(
            id = "locks/hook-sees-writes",
            clause = HOOK_SEES_EARLIER_WRITES,
            under = {RETURN, EXIT})
    void hookSeesPlainWrites(Jvm jvm, Trigger trigger) {
        assertThat(jvm.launch(HookReadsPlainFields.class)
                        .endedBy(trigger)
                        .release("write")
                        .run())
                .recorded("sum", 1000);
    }

    @Check(
            id = "locks/classes-load",
            clause = CLASSES_LOAD_IN_HOOKS,
            under = {RETURN, EXIT, TERM})
    void hookLoadsClasses(Jvm jvm, Trigger trigger) {
        assertThat(jvm.run(HookLoadsClasses.class, trigger))
                .inOrder("cleanup started", "initialized")
                .finished("cleanup");
    }

    @Check(
            id = "locks/public-monitors-are-free",
            clause = NO_PUBLIC_LOCK_IS_HELD,
            under = {RETURN, EXIT, TERM})
    void hookTakesPublicMonitors(Jvm jvm, Trigger trigger) {
        assertThat(jvm.run(HookTakesPublicLocks.class, trigger)).finished("cleanup");
    }

    @Check(
            id = "locks/streams-are-not-needed",
            clause = NO_PUBLIC_LOCK_IS_HELD,
            under = {RETURN, EXIT, HALT})
    void heldStreamsDoNotBlockTheEnd(Jvm jvm, Trigger trigger) {
        assertThat(jvm.run(BystanderHoldsPublicLocks.class, trigger)).endedAsTriggered();
    }

    private static void deadlocks(Launch launch) {
        assertThat(launch.untilStuckAfter("cleanup started").run())
                .neverFinished("cleanup")
                .stayed();
    }
}
