package dev.exeunt.checks.signals;

import static dev.exeunt.clauses.SignalClauses.IGNORED_STAYS_IGNORED;
import static dev.exeunt.clauses.SignalClauses.OWN_HANDLER_REPLACES;
import static dev.exeunt.clauses.SignalClauses.REDUCED_SIGNALS;
import static dev.exeunt.clauses.SignalClauses.SIGNAL_STARTS_SHUTDOWN;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.HUP;
import static dev.exeunt.fixtures.Trigger.INT;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.fixtures.Trigger.TERM;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.hooks.OneHook;
import dev.exeunt.fixtures.signals.HandlerChains;
import dev.exeunt.fixtures.signals.HandlerSwallows;
import dev.exeunt.fixtures.signals.HandlerUninstalled;
import dev.exeunt.fixtures.signals.SignalHandlerExits;
import dev.exeunt.fixtures.signals.WaitsAtGate;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Launch;
import dev.exeunt.harness.Run;
import dev.exeunt.harness.Signal;
import dev.exeunt.harness.jdk.Capability;

public class SignalHandlingChecks {
    @Check(
            id = "signals/xrs-skips-hooks",
            clause = REDUCED_SIGNALS,
            under = {TERM, INT, HUP})
    void reducedSignalsKill(Jvm jvm, Trigger signal) {
        Run run = jvm.require(Capability.HOTSPOT)
                .launch(OneHook.class)
                .options("-Xrs")
                .endedBy(signal)
                .run();
        assertThat(run).neverStarted("cleanup").exitedWith(signal.status());
    }

    @Check(id = "signals/xrs-quit-kills", clause = REDUCED_SIGNALS)
    void reducedSignalsLeaveQuitFatal(Jvm jvm) {
        Run run = jvm.require(Capability.HOTSPOT)
                .launch(WaitsAtGate.class)
                .options("-Xrs")
                .await("ready")
                .signal(Signal.QUIT)
                .run();
        assertThat(run).neverStarted("cleanup").neverPrinted("WaitsAtGate.main").exitedWith(131);
    }

    // Here a JVM that does not start with -Xrs has a fault, and is not just lacking an option.
    @Check(
            id = "signals/xrs-keeps-hooks",
            clause = REDUCED_SIGNALS,
            under = {RETURN, EXIT})
    void reducedSignalsKeepTheOtherTriggers(Jvm jvm, Trigger trigger) {
        Run run = jvm.require(Capability.HOTSPOT)
                .launch(OneHook.class)
                .options("-Xrs")
                .mayNotReachTrigger()
                .endedBy(trigger)
                .run();
        assertThat(run).finished("cleanup").endedAsTriggered();
    }

    @Check(
            id = "signals/inherited-ignored",
            clause = IGNORED_STAYS_IGNORED,
            with = {"TERM", "INT", "HUP"})
    void ignoredSignalStaysIgnored(Jvm jvm, String signal) {
        Run run = ignoring(jvm, signal, WaitsAtGate.class)
                .await("ready")
                .signal(Signal.valueOf(signal))
                .release("main")
                .run();
        assertThat(run).inOrder("main went on", "cleanup started").exitedWith(42);
    }

    @Check(id = "signals/term-under-nohup", clause = SIGNAL_STARTS_SHUTDOWN)
    void ignoredSignalsLeaveTheOthersAlone(Jvm jvm) {
        assertThat(ignoring(jvm, "HUP INT", OneHook.class).endedBy(TERM).run())
                .finished("cleanup")
                .endedAsTriggered();
    }

    @Check(id = "signals/own-handler-swallows", clause = OWN_HANDLER_REPLACES)
    void handlerKeepsJvmAlive(Jvm jvm) {
        Run run = withHandler(jvm, HandlerSwallows.class)
                .await("ready")
                .signal(Signal.TERM)
                .await("handled")
                .release("main")
                .run();
        assertThat(run).inOrder("handled", "main went on", "cleanup started").exitedWith(42);
    }

    @Check(id = "signals/own-handler-exits", clause = OWN_HANDLER_REPLACES)
    void handlerChoosesTheStatus(Jvm jvm) {
        assertThat(withHandler(jvm, SignalHandlerExits.class).endedBy(TERM).run())
                .inOrder("handled", "cleanup started")
                .finished("cleanup")
                .exitedWith(0);
    }

    @Check(id = "signals/own-handler-chains", clause = OWN_HANDLER_REPLACES)
    void handlerCanCallTheJvms(Jvm jvm) {
        assertThat(withHandler(jvm, HandlerChains.class).endedBy(TERM).run())
                .inOrder("handled", "cleanup started")
                .finished("cleanup")
                .exitedWith(143);
    }

    @Check(id = "signals/own-handler-uninstalled", clause = OWN_HANDLER_REPLACES)
    void jvmsHandlerCanBePutBack(Jvm jvm) {
        assertThat(withHandler(jvm, HandlerUninstalled.class).endedBy(TERM).run())
                .neverRecorded("handled")
                .finished("cleanup")
                .exitedWith(143);
    }

    private static Launch ignoring(Jvm jvm, String signals, Class<?> fixture) {
        return jvm.launch(fixture).through("/bin/sh", "-c", "trap '' " + signals + "; exec \"$@\"", "sh");
    }

    private static Launch withHandler(Jvm jvm, Class<?> fixture) {
        return jvm.require(Capability.SIGNAL_HANDLERS).launch(fixture);
    }
}
