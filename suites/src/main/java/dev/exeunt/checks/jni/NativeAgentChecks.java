package dev.exeunt.checks.jni;

import static dev.exeunt.clauses.NativeClauses.AGENTS_HEAR_OF_THE_END;
import static dev.exeunt.clauses.NativeClauses.AGENT_MAY_REFUSE;
import static dev.exeunt.clauses.NativeClauses.ATEXIT_RUNS_LAST;
import static dev.exeunt.clauses.NativeClauses.DEATH_IS_AWAITED;
import static dev.exeunt.clauses.NativeClauses.DEATH_IS_THE_LAST_EVENT;
import static dev.exeunt.clauses.NativeClauses.HALT_TELLS_NATIVE_CODE;
import static dev.exeunt.clauses.NativeClauses.ON_EXIT_FUNCTIONS;
import static dev.exeunt.clauses.NativeClauses.OUT_OF_MEMORY_AND_ATEXIT;
import static dev.exeunt.clauses.NativeClauses.UNLOAD_AFTER_FAILED_START;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.HALT;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.fixtures.Trigger.TERM;
import static dev.exeunt.fixtures.Trigger.THROW;
import static dev.exeunt.harness.Outcome.defect;
import static dev.exeunt.harness.Outcome.outcome;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.hooks.HeldHook;
import dev.exeunt.fixtures.hooks.OneHook;
import dev.exeunt.fixtures.jni.DaemonEndsLate;
import dev.exeunt.fixtures.memory.MainRecovers;
import dev.exeunt.fixtures.races.ExitAgainstReturn;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Launch;
import dev.exeunt.harness.Run;

/** What a JVM TI agent and the C library hear of the end. */
public class NativeAgentChecks {
    private static final String NO_AGENTS = "needs JVM TI agents";

    @Check(
            id = "native/vm-death",
            clause = AGENTS_HEAR_OF_THE_END,
            under = {RETURN, THROW, EXIT, TERM})
    void deathAndUnloadFollowHooks(Jvm jvm, Trigger trigger) {
        assertThat(Library.WATCHER
                        .launch(jvm, HeldHook.class)
                        .endedBy(trigger)
                        .release("cleanup")
                        .run())
                .inOrder("VMDeath started", "Agent_OnUnload")
                .byConvention()
                .finished("VMDeath")
                .inOrder("cleanup finished", "VMDeath started")
                .endedAsTriggered();
    }

    @Check(id = "native/halt-tells-agents", clause = HALT_TELLS_NATIVE_CODE)
    void haltSkipsOnlyJava(Jvm jvm) {
        assertThat(Library.WATCHER.launch(jvm, OneHook.class).endedBy(HALT).run())
                .inOrder("VMDeath finished", "Agent_OnUnload", "atexit")
                .neverStarted("cleanup")
                .endedAsTriggered();
    }

    // At a natural end the destroying thread and the JVM's own threads end last, close to VMDeath.
    @Check(id = "native/no-event-after-vm-death", clause = DEATH_IS_THE_LAST_EVENT)
    void deathIsTheLastEvent(Jvm jvm) {
        assertThat(watched(jvm, OneHook.class, "threads").endedBy(RETURN).run())
                .neverRecorded("ThreadEnd after VMDeath")
                .byConvention()
                .inOrder("ThreadEnd", "VMDeath finished")
                .endedAsTriggered();
    }

    @Check(
            id = "native/vm-death-awaited",
            clause = DEATH_IS_AWAITED,
            under = {EXIT, HALT})
    void lateCallerCannotCutDeathShort(Jvm jvm, Trigger trigger) {
        Run run = watched(jvm, DaemonEndsLate.class, "hold")
                .endedBy(trigger)
                .await("VMDeath started")
                .open("caller")
                .await("calling")
                .release("VMDeath")
                .run();
        assertThat(run)
                .inOrder("calling", "VMDeath finished")
                .finished("VMDeath")
                .ended();
    }

    @Check(id = "races/vm-death-against-exit", clause = DEATH_IS_AWAITED)
    void racingExitCannotCutDeathShort(Jvm jvm) {
        watched(jvm, ExitAgainstReturn.class, "linger")
                .sample()
                .always(run -> run.finished("VMDeath"))
                .allow(
                        outcome("exit won", run -> run.exitedWith(5)),
                        outcome("the natural end won", run -> run.exitedWith(0)));
    }

    @Check(id = "native/unload-after-failed-start", clause = UNLOAD_AFTER_FAILED_START)
    void failedStartUnloadsAgents(Jvm jvm) {
        Library.WATCHER
                .launch(jvm, OneHook.class)
                .options("-Djava.system.class.loader=NoSuchLoader")
                .mayNotReachTrigger()
                .awaitOrSkip("Agent_OnLoad", NO_AGENTS)
                .observe()
                .always(run -> run.byConvention().neverRecorded("trigger").exitedWithError())
                .allow(
                        outcome(
                                "unloaded",
                                run -> run.recorded("Agent_OnUnload")
                                        .byConvention()
                                        .neverStarted("VMDeath")),
                        defect("never unloaded", run -> run.neverRecorded("Agent_OnUnload")));
    }

    @Check(id = "native/agent-refuses", clause = AGENT_MAY_REFUSE)
    void refusingAgentEndsJvm(Jvm jvm) {
        Run run = watched(jvm, OneHook.class, "refuse")
                .mayNotReachTrigger()
                .awaitOrSkip("Agent_OnLoad", NO_AGENTS)
                .run();
        assertThat(run)
                .neverRecorded("trigger")
                .neverStarted("VMDeath")
                .byConvention()
                .exitedWith(1);
    }

    @Check(
            id = "native/atexit",
            clause = ATEXIT_RUNS_LAST,
            under = {RETURN, EXIT, TERM})
    void atexitComesLast(Jvm jvm, Trigger trigger) {
        assertThat(Library.WATCHER.launch(jvm, OneHook.class).endedBy(trigger).run())
                .inOrder("cleanup finished", "Agent_OnUnload", "atexit")
                .endedAsTriggered();
    }

    @Check(id = "native/atexit-after-exit-flag", clause = OUT_OF_MEMORY_AND_ATEXIT)
    void exitFlagMaySkipAtexit(Jvm jvm) {
        Library.WATCHER
                .launch(jvm, MainRecovers.class, "array-size")
                .options("-XX:+ExitOnOutOfMemoryError")
                .assuming("-XX:-CrashOnOutOfMemoryError")
                .observe()
                .always(run -> run.neverStarted("VMDeath")
                        .neverRecorded("Agent_OnUnload")
                        .exitedWith(3))
                .allow(
                        outcome("atexit ran", run -> run.recorded("atexit")).through("17"),
                        outcome("atexit skipped", run -> run.neverRecorded("atexit"))
                                .since("20"));
    }

    @Check(
            id = "native/jvm-on-exit",
            clause = ON_EXIT_FUNCTIONS,
            under = {RETURN, EXIT})
    void onExitFunctionsRun(Jvm jvm, Trigger trigger) {
        assertThat(watched(jvm, OneHook.class, "on-exit").endedBy(trigger).run())
                .inOrder("cleanup finished", "JVM_OnExit", "VMDeath started")
                .endedAsTriggered();
    }

    private static Launch watched(Jvm jvm, Class<?> fixture, String option) {
        return Library.WATCHER.load(jvm, jvm.launch(fixture), option);
    }
}
