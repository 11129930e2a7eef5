package dev.exeunt.checks.races;

import static dev.exeunt.clauses.MemoryClauses.FULL_HEAP_IS_BEST_EFFORT;
import static dev.exeunt.clauses.RaceClauses.BUSY_DAEMONS_DO_NO_HARM;
import static dev.exeunt.clauses.RaceClauses.SIGNAL_AT_ANY_MOMENT;
import static dev.exeunt.clauses.RaceClauses.SIGNAL_DURING_START_UP;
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
import dev.exeunt.harness.Outcome;
import dev.exeunt.harness.Run;
import dev.exeunt.harness.RunAssert;
import dev.exeunt.harness.Signal;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;

/** Shutdown while signals arrive, or other threads are busy. */
public class DisturbanceRaceChecks {
    private static final int STORM = 40;
    private static final long REST_OF_LIFE_NANOS = 5_000_000;

    @Check(id = "races/signal-at-any-moment", clause = SIGNAL_AT_ANY_MOMENT)
    void signalSweepsTheWholeLife(Jvm jvm) {
        signalledAfter(
                        jvm.launch(WholeLife.class),
                        random -> random.nextBoolean() ? duringStartUp(jvm, random) : duringMain(random))
                .sample()
                .always(DisturbanceRaceChecks::acceptedHookRuns)
                .allow(
                        outcome("exit won", run -> run.exitedWith(42).finished("cleanup")),
                        hookRan(),
                        beforeTheHook(),
                        startUpFailed());
    }

    @Check(id = "races/signal-during-start-up", clause = SIGNAL_DURING_START_UP)
    void earlySignalIsNotLost(Jvm jvm) {
        signalledAfter(jvm.launch(WaitsForSignal.class), random -> duringStartUp(jvm, random))
                .untilStuckAfter("add")
                .sample()
                .allow(
                        hookRan().through("9").since("11"),
                        beforeTheHook(),
                        startUpFailed(),
                        outcome(
                                        "signal lost",
                                        run -> run.inOrder("sent TERM", "add")
                                                .neverStarted("cleanup")
                                                .stayed())
                                .through("9"));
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
                        outcome("sibling finished", run -> run.finished("sibling")),
                        outcome("sibling lost", run -> run.neverFinished("sibling")));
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

    private static Launch.Step duringStartUp(Jvm jvm, SplittableRandom random) {
        return child -> {
            child.awaitJvm();
            LockSupport.parkNanos(random.nextLong(jvm.target().facts().startUp().toNanos()));
        };
    }

    private static Launch.Step duringMain(SplittableRandom random) {
        return child -> {
            child.await("add");
            LockSupport.parkNanos(random.nextLong(REST_OF_LIFE_NANOS));
        };
    }

    private static Launch signalledAfter(Launch launch, Function<SplittableRandom, Launch.Step> wait) {
        return launch.mayNotReachTrigger().thenSeeded(wait).signal(Signal.TERM);
    }

    private static void acceptedHookRuns(RunAssert run) {
        run.ended().shows("a hook that was accepted runs", DisturbanceRaceChecks::ranIfAccepted, "accepted hook lost");
    }

    private static Outcome hookRan() {
        return outcome("hook ran", run -> run.finished("cleanup").byConvention().exitedWith(143));
    }

    private static Outcome beforeTheHook() {
        return outcome(
                "before the hook",
                run -> run.neverStarted("cleanup").byConvention().exitedWith(143));
    }

    /** The signal's shutdown can overtake the JDK's own start-up, which then fails before any of the program has run. */
    private static Outcome startUpFailed() {
        return outcome("start-up failed", run -> run.neverRecorded("add").exitedWith(1));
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
