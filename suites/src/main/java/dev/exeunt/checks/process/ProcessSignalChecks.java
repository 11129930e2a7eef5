package dev.exeunt.checks.process;

import static dev.exeunt.clauses.ProcessClauses.OTHER_SIGNALS_KILL;
import static dev.exeunt.clauses.ProcessClauses.PID_ONE_IS_ORDINARY;
import static dev.exeunt.clauses.ProcessClauses.PID_ONE_NEEDS_HANDLERS;
import static dev.exeunt.clauses.ProcessClauses.PIPE_IS_IGNORED;
import static dev.exeunt.clauses.ProcessClauses.SEGV_CRASHES;
import static dev.exeunt.clauses.ProcessClauses.STOP_ONLY_SUSPENDS;
import static dev.exeunt.clauses.ProcessClauses.STRAY_USR2;
import static dev.exeunt.clauses.ProcessClauses.USR1_CAN_BE_HANDLED;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.INT;
import static dev.exeunt.fixtures.Trigger.TERM;
import static dev.exeunt.harness.Outcome.outcome;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.hooks.HeldHook;
import dev.exeunt.fixtures.process.HandlesUserSignal;
import dev.exeunt.fixtures.process.PidOne;
import dev.exeunt.fixtures.signals.WaitsAtGate;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Launch;
import dev.exeunt.harness.Run;
import dev.exeunt.harness.RunAssert;
import dev.exeunt.harness.Signal;
import dev.exeunt.harness.jdk.Capability;
import org.junit.jupiter.api.Order;

/** Signals other than those that start shutdown, and signals to PID 1. */
@Order(2)
public class ProcessSignalChecks {
    @Check(
            id = "process/pid-one",
            clause = PID_ONE_IS_ORDINARY,
            under = {EXIT, TERM, INT})
    void pidOneRunsHooks(Jvm jvm, Trigger trigger) {
        assertThat(asPidOne(jvm).open("main").endedBy(trigger).run())
                .finished("cleanup")
                .endedAsTriggered();
    }

    @Check(id = "process/pid-one-with-xrs", clause = PID_ONE_NEEDS_HANDLERS)
    void pidOneWithoutHandlersIgnoresTerm(Jvm jvm) {
        Run run = asPidOne(jvm.require(Capability.HOTSPOT))
                .options("-Xrs")
                .await("ready")
                .signal(Signal.TERM)
                .release("main")
                .endedBy(EXIT)
                .run();
        assertThat(run).inOrder("sent TERM", "main went on", "cleanup started").endedAsTriggered();
    }

    @Check(id = "process/term-while-stopped", clause = STOP_ONLY_SUSPENDS)
    void pendingTermIsHandledAfterCont(Jvm jvm) {
        Run run = signalled(jvm, Signal.STOP)
                .signal(Signal.TERM)
                .signal(Signal.CONT)
                .run();
        assertThat(run).finished("cleanup").exitedWith(TERM.status());
    }

    @Check(id = "process/stopped-during-hooks", clause = STOP_ONLY_SUSPENDS)
    void shutdownGoesOnAfterCont(Jvm jvm) {
        Run run = jvm.launch(HeldHook.class)
                .endedBy(EXIT)
                .await("cleanup started")
                .signal(Signal.STOP)
                .signal(Signal.CONT)
                .release("cleanup")
                .run();
        assertThat(run).inOrder("sent CONT", "cleanup finished").endedAsTriggered();
    }

    @Check(
            id = "process/killed-by",
            clause = OTHER_SIGNALS_KILL,
            with = {"USR1", "ALRM", "ABRT"})
    void unhandledSignalKills(Jvm jvm, String signal) {
        assertThat(signalledHotSpot(jvm, Signal.valueOf(signal)).run())
                .neverStarted("cleanup")
                .shows("a signal ends the JVM", run -> run.status().orElse(0) > 128, "not ended by a signal");
    }

    @Check(id = "process/survives-pipe", clause = PIPE_IS_IGNORED)
    void pipeIsIgnored(Jvm jvm) {
        carriesOn(assertThat(signalled(jvm, Signal.PIPE).release("main").run()));
    }

    @Check(id = "process/segv", clause = SEGV_CRASHES)
    void segvCrashes(Jvm jvm) {
        crashes(assertThat(signalledHotSpot(jvm, Signal.SEGV).heavy().run()));
    }

    @Check(id = "process/usr2", clause = STRAY_USR2)
    void strayUsr2(Jvm jvm) {
        signalledHotSpot(jvm, Signal.USR2)
                .heavy()
                .release("main")
                .observe()
                .allow(
                        outcome("crash", ProcessSignalChecks::crashes).through("17.0.18"),
                        outcome("carries on", ProcessSignalChecks::carriesOn)
                                .between("17.0.21", "17")
                                .since("20"));
    }

    @Check(id = "process/usr1-handler", clause = USR1_CAN_BE_HANDLED)
    void handlerForUsr1(Jvm jvm) {
        jvm.require(Capability.SIGNAL_HANDLERS)
                .launch(HandlesUserSignal.class)
                .assuming("-XX:-ReduceSignalUsage")
                .await("installed")
                .signal(Signal.USR1)
                .observe()
                .allow(
                        outcome("refused", run -> run.recorded("refused").exitedWith(0))
                                .on("8"),
                        outcome(
                                        "handled",
                                        run -> run.inOrder("handled", "cleanup finished")
                                                .exitedWith(42))
                                .since("9"));
    }

    private static void carriesOn(RunAssert run) {
        run.inOrder("main went on", "cleanup started").exitedWith(42);
    }

    private static void crashes(RunAssert run) {
        run.shows("an error file is written", Run::crashed, "no error file")
                .neverStarted("cleanup")
                .exitedWithError();
    }

    /** Once the JVM is quiet: a thread that is just starting can take the signal, and USR2 crashes only on the launcher's. */
    private static Launch signalled(Jvm jvm, Signal signal) {
        return jvm.launch(WaitsAtGate.class).await("waits at main").awaitQuiet().signal(signal);
    }

    /** Other VMs, and other systems, put these signals to other uses. */
    private static Launch signalledHotSpot(Jvm jvm, Signal signal) {
        return signalled(jvm.require(Capability.HOTSPOT, Capability.LINUX), signal)
                .assuming("-XX:ErrorFile=./hs_err_pid%p.log", "-XX:-SuppressFatalErrorMessage");
    }

    /**
     * In a PID namespace HotSpot would take the machine's other JVMs for dead and remove their perf-data files. The flag
     * goes through the environment, where another VM may ignore it.
     */
    private static Launch asPidOne(Jvm jvm) {
        return Namespace.enter(jvm, jvm.launch(PidOne.class), "--pid", "--fork", "--mount-proc")
                .through("/bin/sh", "-c", "export JAVA_TOOL_OPTIONS=-XX:-UsePerfData; exec \"$@\"", "sh")
                .assuming("-XX:-UsePerfData");
    }
}
