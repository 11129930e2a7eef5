package dev.exeunt.checks.hooks;

import static dev.exeunt.clauses.HookClauses.HOOKS_ARE_AWAITED;
import static dev.exeunt.clauses.HookClauses.HOOKS_MAY_START_THREADS;
import static dev.exeunt.clauses.HookClauses.HOOKS_RUN_CONCURRENTLY;
import static dev.exeunt.clauses.HookClauses.HOOKS_RUN_ONCE;
import static dev.exeunt.clauses.HookClauses.HOOK_IS_ITS_OWN_THREAD;
import static dev.exeunt.clauses.HookClauses.ONLY_HOOKS_ARE_AWAITED;
import static dev.exeunt.clauses.HookClauses.SERVICES_WORK_IN_HOOKS;
import static dev.exeunt.clauses.HookClauses.SHUTDOWN_IS_SILENT;
import static dev.exeunt.clauses.HookClauses.THREADS_KEEP_RUNNING;
import static dev.exeunt.clauses.HookClauses.THREAD_STATE_IS_KEPT;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.fixtures.Trigger.TERM;
import static dev.exeunt.harness.RunAssert.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.exit.CallerInterrupted;
import dev.exeunt.fixtures.hooks.HeldDaemonHook;
import dev.exeunt.fixtures.hooks.HeldHook;
import dev.exeunt.fixtures.hooks.HookAsksBystander;
import dev.exeunt.fixtures.hooks.HookBlocksEveryWay;
import dev.exeunt.fixtures.hooks.HookInterruptsEveryone;
import dev.exeunt.fixtures.hooks.HookJoinsNewThread;
import dev.exeunt.fixtures.hooks.HookKnowsItself;
import dev.exeunt.fixtures.hooks.HookLeavesThread;
import dev.exeunt.fixtures.hooks.HookNeverEnds;
import dev.exeunt.fixtures.hooks.HookUsesServices;
import dev.exeunt.fixtures.hooks.HookWakesEveryone;
import dev.exeunt.fixtures.hooks.HooksFinishInTurn;
import dev.exeunt.fixtures.hooks.HooksMeet;
import dev.exeunt.fixtures.hooks.LastWords;
import dev.exeunt.fixtures.hooks.ThreadsKeepTheirState;
import dev.exeunt.fixtures.hooks.ThreeHooks;
import dev.exeunt.fixtures.hooks.UnlikeHooksMeet;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Run;

public class HookChecks {
    @Check(
            id = "hooks/each-runs-once",
            clause = HOOKS_RUN_ONCE,
            under = {RETURN, EXIT, TERM})
    void everyHookRunsOnce(Jvm jvm, Trigger trigger) {
        assertThat(jvm.run(ThreeHooks.class, trigger))
                .finished("first", "second", "third")
                .endedAsTriggered()
                .byConvention()
                .neverPrinted("Exception");
    }

    @Check(
            id = "hooks/own-thread",
            clause = HOOK_IS_ITS_OWN_THREAD,
            under = {RETURN, EXIT, TERM})
    void hookRunsAsItself(Jvm jvm, Trigger trigger) {
        assertThat(jvm.run(HookKnowsItself.class, trigger)).recorded("on its own thread", true);
    }

    @Check(
            id = "hooks/concurrent",
            clause = HOOKS_RUN_CONCURRENTLY,
            under = {RETURN, EXIT, TERM})
    void unlikeHooksMeet(Jvm jvm, Trigger trigger) {
        assertThat(jvm.run(UnlikeHooksMeet.class, trigger))
                .finished("urgent", "idle", "daemon", "grouped")
                .endedAsTriggered();
    }

    @Check(
            id = "hooks/hundreds-meet",
            clause = HOOKS_RUN_CONCURRENTLY,
            under = {RETURN, TERM})
    void noPoolLimitsHooks(Jvm jvm, Trigger trigger) {
        assertThat(jvm.launch(HooksMeet.class, "260").endedBy(trigger).run())
                .recorded("all met")
                .endedAsTriggered();
    }

    @Check(id = "hooks/a-thousand-meet", clause = HOOKS_RUN_CONCURRENTLY)
    void noCapLimitsHooks(Jvm jvm) {
        assertThat(jvm.launch(HooksMeet.class, "1030").endedBy(EXIT).run())
                .recorded("all met")
                .endedAsTriggered();
    }

    @Check(
            id = "hooks/awaited",
            clause = HOOKS_ARE_AWAITED,
            under = {RETURN, EXIT, TERM})
    void jvmWaitsForHook(Jvm jvm, Trigger trigger) {
        assertThat(jvm.launch(HeldHook.class)
                        .endedBy(trigger)
                        .release("cleanup")
                        .run())
                .finished("cleanup")
                .endedAsTriggered();
    }

    @Check(
            id = "hooks/daemon-awaited",
            clause = HOOKS_ARE_AWAITED,
            under = {RETURN, EXIT, TERM})
    void jvmWaitsForDaemonHook(Jvm jvm, Trigger trigger) {
        assertThat(jvm.launch(HeldDaemonHook.class)
                        .endedBy(trigger)
                        .release("cleanup")
                        .run())
                .finished("cleanup")
                .endedAsTriggered();
    }

    @Check(
            id = "hooks/last-started-awaited",
            clause = HOOKS_ARE_AWAITED,
            under = {RETURN, EXIT, TERM})
    void jvmWaitsPastTheFirstHooks(Jvm jvm, Trigger trigger) {
        assertThat(jvm.launch(HooksFinishInTurn.class, "forward")
                        .endedBy(trigger)
                        .release("last")
                        .run())
                .recorded("last hook done");
    }

    @Check(
            id = "hooks/first-started-awaited",
            clause = HOOKS_ARE_AWAITED,
            under = {RETURN, EXIT, TERM})
    void jvmWaitsPastTheLastHooks(Jvm jvm, Trigger trigger) {
        assertThat(jvm.launch(HooksFinishInTurn.class, "reverse")
                        .endedBy(trigger)
                        .release("last")
                        .run())
                .recorded("last hook done");
    }

    @Check(id = "hooks/blocked-awaited", clause = HOOKS_ARE_AWAITED)
    void blockedHookIsNotDone(Jvm jvm) {
        Run run = jvm.launch(HookBlocksEveryWay.class)
                .endedBy(EXIT)
                .await("cleanup started")
                .release("monitor")
                .release("latch")
                .release("sleep")
                .run();
        assertThat(run).finished("cleanup").endedAsTriggered();
    }

    @Check(id = "hooks/awaited-despite-wakeups", clause = HOOKS_ARE_AWAITED)
    void spuriousWakeupDoesNotEndTheWait(Jvm jvm) {
        assertThat(jvm.launch(HookWakesEveryone.class)
                        .endedBy(EXIT)
                        .release("wake")
                        .release("cleanup")
                        .run())
                .finished("cleanup")
                .endedAsTriggered();
    }

    @Check(
            id = "hooks/awaited-despite-interrupts",
            clause = HOOKS_ARE_AWAITED,
            under = {RETURN, TERM})
    void interruptDoesNotEndTheWait(Jvm jvm, Trigger trigger) {
        assertThat(jvm.launch(HookInterruptsEveryone.class)
                        .endedBy(trigger)
                        .release("interrupt")
                        .release("cleanup")
                        .run())
                .finished("cleanup")
                .endedAsTriggered();
    }

    @Check(
            id = "hooks/endless",
            clause = HOOKS_ARE_AWAITED,
            under = {RETURN, EXIT, TERM})
    void endlessHookKeepsJvm(Jvm jvm, Trigger trigger) {
        assertThat(jvm.launch(HookNeverEnds.class)
                        .endedBy(trigger)
                        .untilStuckAfter("endless started")
                        .run())
                .stayed();
    }

    @Check(
            id = "hooks/daemons-keep-running",
            clause = THREADS_KEEP_RUNNING,
            under = {RETURN, EXIT, TERM})
    void daemonAnswersHook(Jvm jvm, Trigger trigger) {
        assertThat(jvm.launch(HookAsksBystander.class, "daemon")
                        .endedBy(trigger)
                        .release("ask")
                        .run())
                .inOrder("cleanup started", "answered", "cleanup finished");
    }

    @Check(
            id = "hooks/workers-keep-running",
            clause = THREADS_KEEP_RUNNING,
            under = {EXIT, TERM})
    void workerAnswersHook(Jvm jvm, Trigger trigger) {
        assertThat(jvm.launch(HookAsksBystander.class, "worker")
                        .endedBy(trigger)
                        .release("ask")
                        .run())
                .inOrder("cleanup started", "answered", "cleanup finished");
    }

    @Check(
            id = "hooks/start-threads",
            clause = HOOKS_MAY_START_THREADS,
            under = {RETURN, EXIT, TERM})
    void hookStartsAndJoinsThread(Jvm jvm, Trigger trigger) {
        assertThat(jvm.run(HookJoinsNewThread.class, trigger)).finished("helper", "cleanup");
    }

    @Check(
            id = "hooks/their-threads-are-left",
            clause = ONLY_HOOKS_ARE_AWAITED,
            under = {RETURN, EXIT, TERM})
    void hooksThreadIsNotAwaited(Jvm jvm, Trigger trigger) {
        assertThat(jvm.run(HookLeavesThread.class, trigger))
                .finished("cleanup")
                .neverFinished("helper")
                .endedAsTriggered();
    }

    @Check(
            id = "hooks/thread-state-kept",
            clause = THREAD_STATE_IS_KEPT,
            under = {RETURN, EXIT, TERM})
    void shutdownDisturbsNoThread(Jvm jvm, Trigger trigger) {
        assertThat(jvm.launch(ThreadsKeepTheirState.class)
                        .endedBy(trigger)
                        .release("inspect")
                        .run())
                .neverRecorded("a thread was interrupted")
                .recorded("changed", "nothing")
                .recorded("inherited value", "at creation");
    }

    @Check(
            id = "hooks/services-work",
            clause = SERVICES_WORK_IN_HOOKS,
            under = {RETURN, EXIT, TERM})
    void streamsAndFilesWork(Jvm jvm, Trigger trigger) {
        assertThat(jvm.launch(HookUsesServices.class)
                        .endedBy(trigger)
                        .release("cleanup")
                        .run())
                .finished("cleanup")
                .printed("out from the hook")
                .printedError("err from the hook")
                .recorded("property", "kept")
                .left("made-by-hook");
    }

    @Check(
            id = "hooks/silent",
            clause = SHUTDOWN_IS_SILENT,
            under = {RETURN, EXIT, TERM})
    void programHasTheLastWord(Jvm jvm, Trigger trigger) {
        Run run = jvm.launch(LastWords.class)
                .prepare(folder ->
                        assumeTrue(jvm.target().options().isEmpty(), "a variant's options may ask for output"))
                .endedBy(trigger)
                .run();
        assertThat(run)
                .finished("cleanup")
                .shows(
                        "both streams end with the program's own output",
                        seen -> seen.stdout().endsWith(LastWords.TEXT)
                                && seen.stderr().endsWith(LastWords.TEXT),
                        "the JVM printed more");
    }

    @Check(id = "hooks/caller-interrupt-stays-there", clause = THREAD_STATE_IS_KEPT)
    void interruptOfCallerIsNotPassedOn(Jvm jvm) {
        assertThat(jvm.launch(CallerInterrupted.class).release("cleanup").run())
                .shows(
                        "the hook is not interrupted",
                        run -> !run.detail("hook interrupted").orElse("").equals("true"),
                        "hook interrupted");
    }
}
