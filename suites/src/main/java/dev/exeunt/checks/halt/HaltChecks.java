package dev.exeunt.checks.halt;

import static dev.exeunt.clauses.ExitClauses.STATUS_IS_ONE_BYTE;
import static dev.exeunt.clauses.HaltClauses.HALT_CUTS_SHUTDOWN_SHORT;
import static dev.exeunt.clauses.HaltClauses.HALT_SKIPS_HOOKS;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.HUP;
import static dev.exeunt.fixtures.Trigger.INT;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.fixtures.Trigger.TERM;
import static dev.exeunt.fixtures.Trigger.THROW;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.halt.BystanderHalts;
import dev.exeunt.fixtures.halt.DaemonHalts;
import dev.exeunt.fixtures.halt.HaltFreesExitInHook;
import dev.exeunt.fixtures.halt.HaltWithOneHook;
import dev.exeunt.fixtures.halt.HaltWithoutHooks;
import dev.exeunt.fixtures.halt.HookHalts;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.jdk.Capability;

public class HaltChecks {
    @Check(
            id = "halt/skips-hooks",
            clause = HALT_SKIPS_HOOKS,
            with = {"0", "43", "255"})
    void haltStartsNoHook(Jvm jvm, String status) {
        assertThat(jvm.run(HaltWithOneHook.class, status))
                .neverStarted("cleanup")
                .neverRecorded("start called", "halt returned")
                .exitedWith(Integer.parseInt(status));
    }

    @Check(id = "halt/status-out-of-range", clause = STATUS_IS_ONE_BYTE)
    void statusOutOfRangeIsCut(Jvm jvm) {
        assertThat(jvm.require(Capability.POSIX).run(HaltWithOneHook.class, "-300"))
                .exitedWith(-300 & 0xFF);
    }

    @Check(id = "halt/from-daemon", clause = HALT_SKIPS_HOOKS)
    void interruptedDaemonHalts(Jvm jvm) {
        assertThat(jvm.run(DaemonHalts.class)).neverStarted("cleanup").exitedWith(43);
    }

    @Check(
            id = "halt/from-hook",
            clause = HALT_CUTS_SHUTDOWN_SHORT,
            under = {RETURN, EXIT, TERM, INT, HUP})
    void hookHalts(Jvm jvm, Trigger trigger) {
        assertThat(jvm.launch(HookHalts.class, "9").endedBy(trigger).run())
                .neverFinished("halting hook")
                .neverFinished("sibling")
                .exitedWith(9);
    }

    @Check(
            id = "halt/zero-from-hook",
            clause = HALT_CUTS_SHUTDOWN_SHORT,
            under = {THROW, EXIT, TERM})
    void successReplacesFailure(Jvm jvm, Trigger trigger) {
        assertThat(jvm.launch(HookHalts.class, "0").endedBy(trigger).run())
                .recorded("halting hook started")
                .exitedWith(0);
    }

    @Check(
            id = "halt/from-outside",
            clause = HALT_CUTS_SHUTDOWN_SHORT,
            under = {RETURN, EXIT, TERM})
    void bystanderHalts(Jvm jvm, Trigger trigger) {
        assertThat(jvm.launch(BystanderHalts.class)
                        .endedBy(trigger)
                        .release("halt")
                        .run())
                .neverFinished("cleanup")
                .exitedWith(9);
    }

    @Check(id = "halt/ends-exit-in-hook", clause = HALT_CUTS_SHUTDOWN_SHORT)
    void haltEndsTheHangOfExitInHook(Jvm jvm) {
        assertThat(jvm.launch(HaltFreesExitInHook.class)
                        .await("exit in hook")
                        .release("halt")
                        .run())
                .exitedWith(9);
    }

    @Check(id = "halt/failure-after-exit-zero", clause = HALT_CUTS_SHUTDOWN_SHORT)
    void failureReplacesSuccess(Jvm jvm) {
        assertThat(jvm.run(HookHalts.class, "9", "0"))
                .neverFinished("halting hook")
                .exitedWith(9);
    }

    @Check(id = "halt/negative-skips-hooks", clause = HALT_SKIPS_HOOKS)
    void negativeStatusStartsNoHook(Jvm jvm) {
        assertThat(jvm.run(HaltWithOneHook.class, "-1"))
                .neverStarted("cleanup")
                .neverRecorded("start called", "halt returned")
                .exitedWithError();
    }

    @Check(id = "halt/without-hooks", clause = HALT_SKIPS_HOOKS)
    void haltNeedsNoHook(Jvm jvm) {
        assertThat(jvm.run(HaltWithoutHooks.class))
                .neverRecorded("halt returned")
                .exitedWith(43);
    }
}
