package dev.exeunt.checks.races;

import static dev.exeunt.clauses.MemoryClauses.FULL_HEAP_IS_BEST_EFFORT;
import static dev.exeunt.clauses.RaceClauses.BUSY_DAEMONS_DO_NO_HARM;
import static dev.exeunt.clauses.RaceClauses.SIGNAL_AT_ANY_MOMENT;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.fixtures.Trigger.TERM;
import static dev.exeunt.harness.Outcome.outcome;

import dev.exeunt.checks.Check;
import dev.exeunt.checks.memory.Scarcity;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.hooks.HeldHook;
import dev.exeunt.fixtures.races.DaemonAllocates;
import dev.exeunt.fixtures.races.DaemonInNativeCode;
import dev.exeunt.fixtures.races.DaemonLoadsClasses;
import dev.exeunt.fixtures.races.DaemonStartsThreads;
import dev.exeunt.fixtures.races.HookFillsHeap;
import dev.exeunt.fixtures.races.WaitsForSignal;
import dev.exeunt.fixtures.races.WholeLife;
import dev.exeunt.harness.Child;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Launch;
import dev.exeunt.harness.Observation;
import dev.exeunt.harness.Outcome;
import dev.exeunt.harness.Run;
import dev.exeunt.harness.RunAssert;
import dev.exeunt.harness.Signal;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/** Shutdown while signals arrive, or other threads are busy. */
public class DisturbanceRaceChecks {
    private static final int STORM = 40;

    @Check(id = "races/signal-at-any-moment", clause = SIGNAL_AT_ANY_MOMENT)
    void signalSweepsTheWholeLife(Jvm jvm) {
        swept(jvm.launch(WholeLife.class), 1.2)
                .allow(
                        outcome("too late", run -> run.exitedWith(42).finished("cleanup")),
                        outcome(
                                "hook ran",
                                run -> run.finished("cleanup").byConvention().exitedWith(143)),
                        beforeTheHook());
    }

    @Check(id = "races/signal-during-start-up", clause = SIGNAL_AT_ANY_MOMENT)
    void earlySignalIsNotLost(Jvm jvm) {
        swept(jvm.launch(WaitsForSignal.class), 0.8)
                .allow(
                        outcome(
                                "hook ran",
                                run -> run.finished("cleanup").byConvention().exitedWith(143)),
                        beforeTheHook());
    }

    @Check(id = "races/signal-storm", clause = SIGNAL_AT_ANY_MOMENT)
    void stormRunsHooksOnce(Jvm jvm) {
        jvm.launch(HeldHook.class)
                .endedBy(TERM)
                .signal(Signal.INT)
                .signal(Signal.HUP)
                .then(DisturbanceRaceChecks::storm)
                .open("cleanup")
                .then(DisturbanceRaceChecks::storm)
                .sample()
                .always(run -> run.finished("cleanup").ended())
                .allow(
                        outcome("TERM won", run -> run.byConvention().exitedWith(143)),
                        outcome("INT won", run -> run.exitedWith(130)),
                        outcome("HUP won", run -> run.exitedWith(129)));
    }

    @Check(id = "races/hook-fills-heap", clause = FULL_HEAP_IS_BEST_EFFORT)
    void gluttonMayCostItsSiblings(Jvm jvm) {
        Scarcity.brimming(jvm, HookFillsHeap.class)
                .endedBy(EXIT)
                .sample()
                .always(RunAssert::ended)
                .allow(
                        outcome("siblings finished", run -> run.recorded("all siblings finished")),
                        outcome("a sibling was lost", run -> run.neverRecorded("all siblings finished")));
    }

    @Check(
            id = "races/daemon-allocates",
            clause = BUSY_DAEMONS_DO_NO_HARM,
            under = {RETURN, EXIT})
    void daemonAllocates(Jvm jvm, Trigger trigger) {
        endsCleanly(jvm.launch(DaemonAllocates.class).options("-Xmx16m").assuming("-XX:-UseEpsilonGC"), trigger);
    }

    @Check(
            id = "races/daemon-loads-classes",
            clause = BUSY_DAEMONS_DO_NO_HARM,
            under = {RETURN, EXIT})
    void daemonLoadsClasses(Jvm jvm, Trigger trigger) {
        endsCleanly(jvm.launch(DaemonLoadsClasses.class), trigger);
    }

    @Check(
            id = "races/daemon-starts-threads",
            clause = BUSY_DAEMONS_DO_NO_HARM,
            under = {RETURN, EXIT})
    void daemonStartsThreads(Jvm jvm, Trigger trigger) {
        endsCleanly(jvm.launch(DaemonStartsThreads.class), trigger);
    }

    @Check(
            id = "races/daemon-in-native-code",
            clause = BUSY_DAEMONS_DO_NO_HARM,
            under = {RETURN, EXIT})
    void daemonIsInNativeCode(Jvm jvm, Trigger trigger) {
        endsCleanly(jvm.launch(DaemonInNativeCode.class), trigger);
    }

    private static void endsCleanly(Launch launch, Trigger trigger) {
        launch.endedBy(trigger)
                .sample()
                .always(run -> run.finished("cleanup"))
                .allow(outcome("clean end", RunAssert::endedAsTriggered));
    }

    private static Observation swept(Launch launch, double startUps) {
        return launch.mayNotReachTrigger()
                .pauseUpToStartUps(startUps)
                .signal(Signal.TERM)
                .sample()
                .always(run -> run.ended()
                        .shows(
                                "a hook that was accepted runs",
                                DisturbanceRaceChecks::ranIfAccepted,
                                "accepted hook lost"));
    }

    private static Outcome beforeTheHook() {
        return outcome(
                "before the hook",
                run -> run.neverStarted("cleanup").byConvention().exitedWith(143));
    }

    private static boolean ranIfAccepted(Run run) {
        return !run.detail("add").equals(Optional.of("accepted")) || run.has("cleanup finished");
    }

    private static void storm(Child child) {
        child.record("sent TERM", STORM + " times");
        ProcessHandle jvm = child.jvm();
        for (int i = 0; i < STORM; i++) {
            jvm.destroy();
            LockSupport.parkNanos(1); // back to back, they would merge into one
        }
    }
}
