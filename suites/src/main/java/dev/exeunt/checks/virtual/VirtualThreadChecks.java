package dev.exeunt.checks.virtual;

import static dev.exeunt.clauses.ExitClauses.EXIT_IN_HOOK_BLOCKS;
import static dev.exeunt.clauses.HaltClauses.HALT_SKIPS_HOOKS;
import static dev.exeunt.clauses.HookClauses.HOOKS_MAY_START_THREADS;
import static dev.exeunt.clauses.HookClauses.HOOKS_RUN_CONCURRENTLY;
import static dev.exeunt.clauses.HookClauses.HOOK_FAILS_ALONE;
import static dev.exeunt.clauses.RegistrationClauses.RUNNING_REFUSED;
import static dev.exeunt.clauses.VirtualClauses.VIRTUAL_CALLER_EXITS;
import static dev.exeunt.clauses.VirtualClauses.VIRTUAL_HOOKS_WORK;
import static dev.exeunt.clauses.VirtualClauses.VIRTUAL_THREADS_ARE_DAEMONS;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.HALT;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.fixtures.Trigger.TERM;
import static dev.exeunt.harness.Outcome.defect;
import static dev.exeunt.harness.Outcome.outcome;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.virtual.AddRunningVirtual;
import dev.exeunt.fixtures.virtual.HookUsesVirtualThreads;
import dev.exeunt.fixtures.virtual.VirtualCaller;
import dev.exeunt.fixtures.virtual.VirtualHook;
import dev.exeunt.fixtures.virtual.VirtualHookExits;
import dev.exeunt.fixtures.virtual.VirtualHookThrows;
import dev.exeunt.fixtures.virtual.VirtualHooksMeet;
import dev.exeunt.fixtures.virtual.VirtualThreadRemains;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Launch;
import dev.exeunt.harness.Run;
import dev.exeunt.harness.jdk.Capability;

/** Each check sets the number of carriers, which would otherwise be the machine's number of cores. */
public class VirtualThreadChecks {
    @Check(
            id = "virtual/hook-awaited",
            clause = VIRTUAL_HOOKS_WORK,
            under = {RETURN, EXIT, TERM})
    void virtualHookIsAwaited(Jvm jvm, Trigger trigger) {
        assertThat(onCarriers(1, jvm, VirtualHook.class)
                        .endedBy(trigger)
                        .release("cleanup")
                        .run())
                .finished("cleanup")
                .endedAsTriggered();
    }

    @Check(id = "virtual/hooks-meet", clause = HOOKS_RUN_CONCURRENTLY)
    void virtualHooksShareOneCarrier(Jvm jvm) {
        assertThat(onCarriers(1, jvm, VirtualHooksMeet.class).endedBy(EXIT).run())
                .finished("platform hook")
                .endedAsTriggered();
    }

    @Check(id = "virtual/hook-throws", clause = HOOK_FAILS_ALONE)
    void virtualHookFailsAlone(Jvm jvm) {
        Run run = onCarriers(1, jvm, VirtualHookThrows.class)
                .endedBy(EXIT)
                .await("handler")
                .release("sibling")
                .run();
        assertThat(run).recorded("handler", "failing").finished("sibling").endedAsTriggered();
    }

    @Check(id = "virtual/hook-exits", clause = EXIT_IN_HOOK_BLOCKS)
    void exitInVirtualHookBlocks(Jvm jvm) {
        assertThat(onCarriers(1, jvm, VirtualHookExits.class)
                        .endedBy(EXIT)
                        .untilStuckAfter("cleanup started")
                        .run())
                .neverFinished("cleanup")
                .stayed();
    }

    @Check(id = "virtual/running-refused", clause = RUNNING_REFUSED)
    void runningVirtualThreadIsNoHook(Jvm jvm) {
        assertThat(onCarriers(1, jvm, AddRunningVirtual.class).endedBy(RETURN).run())
                .recorded("add", "IllegalArgumentException")
                .endedAsTriggered();
    }

    @Check(id = "virtual/caller-exits", clause = VIRTUAL_CALLER_EXITS)
    void virtualThreadExits(Jvm jvm) {
        assertThat(onCarriers(1, jvm, VirtualCaller.class, "platform")
                        .endedBy(EXIT)
                        .run())
                .finished("cleanup")
                .endedAsTriggered();
    }

    @Check(id = "virtual/caller-halts", clause = HALT_SKIPS_HOOKS)
    void virtualThreadHalts(Jvm jvm) {
        assertThat(onCarriers(1, jvm, VirtualCaller.class, "platform")
                        .endedBy(HALT)
                        .run())
                .neverStarted("cleanup")
                .endedAsTriggered();
    }

    @Check(id = "virtual/two-carriers", clause = VIRTUAL_CALLER_EXITS)
    void virtualCallerAndHookOnTwoCarriers(Jvm jvm) {
        assertThat(onCarriers(2, jvm, VirtualCaller.class, "virtual")
                        .endedBy(EXIT)
                        .run())
                .finished("cleanup")
                .endedAsTriggered();
    }

    @Check(id = "virtual/one-carrier", clause = VIRTUAL_CALLER_EXITS)
    void virtualCallerAndHookOnOneCarrier(Jvm jvm) {
        onCarriers(1, jvm, VirtualCaller.class, "virtual")
                .endedBy(EXIT)
                .untilStuckAfter("trigger")
                .observe()
                .allow(
                        outcome("hook ran", run -> run.finished("cleanup").endedAsTriggered()),
                        defect(
                                "hook never gets a carrier",
                                run -> run.neverStarted("cleanup").stayed()));
    }

    @Check(
            id = "virtual/does-not-hold",
            clause = VIRTUAL_THREADS_ARE_DAEMONS,
            with = {"parked", "spinning"})
    void virtualThreadIsLeftBehind(Jvm jvm, String state) {
        assertThat(onCarriers(1, jvm, VirtualThreadRemains.class, state)
                        .endedBy(RETURN)
                        .run())
                .finished("cleanup")
                .neverRecorded("finally ran")
                .endedAsTriggered();
    }

    @Check(
            id = "virtual/run-during-hooks",
            clause = HOOKS_MAY_START_THREADS,
            under = {RETURN, EXIT})
    void schedulerWorksDuringShutdown(Jvm jvm, Trigger trigger) {
        assertThat(onCarriers(1, jvm, HookUsesVirtualThreads.class)
                        .endedBy(trigger)
                        .run())
                .finished("old", "new", "cleanup")
                .endedAsTriggered();
    }

    private static Launch onCarriers(int carriers, Jvm jvm, Class<?> fixture, String... arguments) {
        return jvm.require(Capability.VIRTUAL_THREADS)
                .launch(fixture, arguments)
                .options(
                        "-Djdk.virtualThreadScheduler.parallelism=" + carriers,
                        "-Djdk.virtualThreadScheduler.maxPoolSize=" + carriers);
    }
}
