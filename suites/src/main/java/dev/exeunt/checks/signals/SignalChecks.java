package dev.exeunt.checks.signals;

import static dev.exeunt.clauses.HookClauses.HOOKS_ARE_AWAITED;
import static dev.exeunt.clauses.SignalClauses.HARMLESS_SIGNALS;
import static dev.exeunt.clauses.SignalClauses.HOOK_SIGNALS;
import static dev.exeunt.clauses.SignalClauses.KILL_ABORTS;
import static dev.exeunt.clauses.SignalClauses.QUIT_DUMPS_THREADS;
import static dev.exeunt.clauses.SignalClauses.SIGNAL_CANNOT_STOP_SHUTDOWN;
import static dev.exeunt.clauses.SignalClauses.SIGNAL_STARTS_SHUTDOWN;
import static dev.exeunt.clauses.SignalClauses.SIGNAL_STATUS;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.HUP;
import static dev.exeunt.fixtures.Trigger.INT;
import static dev.exeunt.fixtures.Trigger.KILL;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.fixtures.Trigger.TERM;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.exit.WorkerSpins;
import dev.exeunt.fixtures.hooks.HeldHook;
import dev.exeunt.fixtures.hooks.NoHooks;
import dev.exeunt.fixtures.hooks.OneHook;
import dev.exeunt.fixtures.signals.MainReturnsDuringSignal;
import dev.exeunt.fixtures.signals.OnlyWorkerLeft;
import dev.exeunt.fixtures.signals.WaitsAtGate;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Launch;
import dev.exeunt.harness.Run;
import dev.exeunt.harness.Signal;
import dev.exeunt.harness.jdk.Capability;
import java.util.Collections;

public class SignalChecks {
    @Check(
            id = "signals/runs-hooks",
            clause = SIGNAL_STARTS_SHUTDOWN,
            under = {TERM, INT})
    void signalRunsHooks(Jvm jvm, Trigger signal) {
        assertThat(jvm.launch(HeldHook.class).endedBy(signal).release("cleanup").run())
                .finished("cleanup")
                .endedAsTriggered();
    }

    @Check(id = "signals/runs-hooks-on-hup", clause = HOOK_SIGNALS)
    void hangUpRunsHooks(Jvm jvm) {
        assertThat(jvm.launch(HeldHook.class).endedBy(HUP).release("cleanup").run())
                .finished("cleanup")
                .endedAsTriggered();
    }

    @Check(
            id = "signals/status-without-hooks",
            clause = SIGNAL_STATUS,
            under = {TERM, INT, HUP})
    void statusNamesTheSignal(Jvm jvm, Trigger signal) {
        assertThat(jvm.run(NoHooks.class, signal)).exitedWith(signal.status());
    }

    @Check(id = "signals/leaves-workers", clause = SIGNAL_STARTS_SHUTDOWN)
    void signalAwaitsNoWorker(Jvm jvm) {
        assertThat(jvm.run(WorkerSpins.class, TERM))
                .finished("cleanup")
                .neverFinished("worker")
                .endedAsTriggered();
    }

    @Check(id = "signals/after-main-returned", clause = SIGNAL_STARTS_SHUTDOWN)
    void signalWorksWhenOnlyWorkersAreLeft(Jvm jvm) {
        assertThat(jvm.run(OnlyWorkerLeft.class, TERM)).finished("cleanup").endedAsTriggered();
    }

    @Check(id = "signals/main-returns-meanwhile", clause = HOOKS_ARE_AWAITED)
    void naturalEndDoesNotOvertakeSignal(Jvm jvm) {
        assertThat(jvm.launch(MainReturnsDuringSignal.class)
                        .endedBy(TERM)
                        .await("main returns")
                        .release("cleanup")
                        .run())
                .finished("cleanup")
                .endedAsTriggered();
    }

    @Check(id = "signals/kill", clause = KILL_ABORTS)
    void killEndsAtOnce(Jvm jvm) {
        assertThat(jvm.run(OneHook.class, KILL))
                .ended()
                .byConvention()
                .neverStarted("cleanup")
                .exitedWith(137);
    }

    @Check(id = "signals/kill-during-hooks", clause = KILL_ABORTS)
    void killCutsHooksShort(Jvm jvm) {
        Run run = jvm.launch(HeldHook.class)
                .endedBy(TERM)
                .await("cleanup started")
                .signal(Signal.KILL)
                .run();
        assertThat(run).neverFinished("cleanup").ended().byConvention().exitedWith(137);
    }

    @Check(
            id = "signals/repeated",
            clause = SIGNAL_CANNOT_STOP_SHUTDOWN,
            under = {TERM, INT, HUP})
    void sameSignalAgainChangesNothing(Jvm jvm, Trigger trigger) {
        Signal again = Signal.valueOf(trigger.name());
        assertThat(signalledDuringHook(jvm, trigger, again, again, again))
                .finished("cleanup")
                .endedAsTriggered();
    }

    @Check(id = "signals/other-signals-follow", clause = SIGNAL_CANNOT_STOP_SHUTDOWN)
    void firstSignalKeepsTheStatus(Jvm jvm) {
        assertThat(signalledDuringHook(jvm, TERM, Signal.INT, Signal.HUP))
                .finished("cleanup")
                .endedAsTriggered();
    }

    @Check(
            id = "signals/during-exit",
            clause = SIGNAL_CANNOT_STOP_SHUTDOWN,
            with = {"TERM", "INT", "HUP"})
    void signalDuringExitChangesNothing(Jvm jvm, String signal) {
        assertThat(signalledDuringHook(jvm, EXIT, Signal.valueOf(signal)))
                .finished("cleanup")
                .exitedWith(42);
    }

    @Check(id = "signals/during-natural-end", clause = SIGNAL_CANNOT_STOP_SHUTDOWN)
    void signalDuringNaturalEndCutsNoHookShort(Jvm jvm) {
        assertThat(signalledDuringHook(jvm, RETURN, Signal.TERM))
                .finished("cleanup")
                .ended();
    }

    @Check(id = "signals/quit", clause = QUIT_DUMPS_THREADS)
    void quitOnlyDumpsThreads(Jvm jvm) {
        Run run = jvm.require(Capability.HOTSPOT)
                .launch(WaitsAtGate.class)
                .await("waits at main")
                .signal(Signal.QUIT)
                .awaitOutput("WaitsAtGate.main")
                .release("main")
                .run();
        assertThat(run)
                .printed("WaitsAtGate.main")
                .inOrder("main went on", "cleanup started")
                .exitedWith(42);
    }

    @Check(id = "signals/quit-during-hooks", clause = QUIT_DUMPS_THREADS)
    void quitShowsRunningHooks(Jvm jvm) {
        dumpsDuringHook(jvm, EXIT);
    }

    @Check(id = "signals/quit-during-signals-hooks", clause = QUIT_DUMPS_THREADS)
    void shutdownDoesNotOccupyTheDispatcher(Jvm jvm) {
        dumpsDuringHook(jvm, TERM);
    }

    @Check(id = "signals/harmless", clause = HARMLESS_SIGNALS)
    void noticesStartNoShutdown(Jvm jvm) {
        Run run = jvm.launch(WaitsAtGate.class)
                .await("ready")
                .signal(Signal.CHLD)
                .signal(Signal.CONT)
                .signal(Signal.WINCH)
                .release("main")
                .run();
        assertThat(run).inOrder("main went on", "cleanup started").exitedWith(42);
    }

    private static void dumpsDuringHook(Jvm jvm, Trigger trigger) {
        Run run = jvm.require(Capability.HOTSPOT)
                .launch(HeldHook.class)
                .endedBy(trigger)
                .await("waits at cleanup")
                .signal(Signal.QUIT)
                .awaitOutput("Held.act")
                .release("cleanup")
                .run();
        assertThat(run).printed("Held.act").finished("cleanup").endedAsTriggered();
    }

    @Check(id = "signals/needs-no-hook", clause = SIGNAL_STARTS_SHUTDOWN)
    void signalEndsJvmThatHasNoHook(Jvm jvm) {
        assertThat(jvm.run(NoHooks.class, TERM)).ended();
    }

    @Check(id = "signals/many-repeats", clause = SIGNAL_CANNOT_STOP_SHUTDOWN)
    void insistingChangesNothing(Jvm jvm) {
        Signal[] repeats = Collections.nCopies(12, Signal.TERM).toArray(Signal[]::new);
        assertThat(signalledDuringHook(jvm, TERM, repeats)).finished("cleanup").endedAsTriggered();
    }

    private static Run signalledDuringHook(Jvm jvm, Trigger trigger, Signal... signals) {
        Launch launch = jvm.launch(HeldHook.class).endedBy(trigger).await("cleanup started");
        for (Signal signal : signals) {
            launch.signal(signal).awaitQuiet();
        }
        return launch.release("cleanup").run();
    }
}
