package dev.exeunt.checks.tools;

import static dev.exeunt.clauses.SecurityClauses.EXIT_ASKS_FIRST;
import static dev.exeunt.clauses.SecurityClauses.EXIT_CAN_BE_DENIED;
import static dev.exeunt.clauses.SecurityClauses.HALT_CAN_BE_DENIED;
import static dev.exeunt.clauses.SecurityClauses.HOOKS_CAN_BE_DENIED;
import static dev.exeunt.clauses.SecurityClauses.ONLY_CALLS_ARE_GUARDED;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.HALT;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.fixtures.Trigger.TERM;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.hooks.OneHook;
import dev.exeunt.fixtures.tools.ExitDenied;
import dev.exeunt.fixtures.tools.Guard;
import dev.exeunt.fixtures.tools.HooksDenied;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Launch;

public class SecurityManagerChecks {
    @Check(id = "tools/security-permits-exit", clause = EXIT_ASKS_FIRST)
    void permittedExitGoesAhead(Jvm jvm) {
        assertThat(guarded(jvm, OneHook.class).endedBy(EXIT).run())
                .recorded("checkExit", EXIT.status())
                .inOrder("checkExit", "cleanup started")
                .finished("cleanup")
                .endedAsTriggered();
    }

    @Check(id = "tools/security-denies-exit", clause = EXIT_CAN_BE_DENIED)
    void deniedExitChangesNothing(Jvm jvm) {
        changesNothing(jvm, EXIT);
    }

    @Check(id = "tools/security-denies-halt", clause = HALT_CAN_BE_DENIED)
    void deniedHaltChangesNothing(Jvm jvm) {
        changesNothing(jvm, HALT);
    }

    @Check(id = "tools/security-denies-hooks", clause = HOOKS_CAN_BE_DENIED)
    void deniedCallsLeaveHooksAlone(Jvm jvm) {
        assertThat(guarded(jvm, HooksDenied.class).endedBy(RETURN).run())
                .recorded("add", "SecurityException")
                .recorded("remove", "SecurityException")
                .neverStarted("refused")
                .finished("kept")
                .endedAsTriggered();
    }

    @Check(
            id = "tools/security-bypassed",
            clause = ONLY_CALLS_ARE_GUARDED,
            under = {RETURN, TERM})
    void otherEndsAreNotGuarded(Jvm jvm, Trigger trigger) {
        assertThat(guarded(jvm, ExitDenied.class).endedBy(trigger).run())
                .neverRecorded("checkExit", "denied")
                .finished("cleanup")
                .endedAsTriggered();
    }

    private static void changesNothing(Jvm jvm, Trigger trigger) {
        assertThat(guarded(jvm, ExitDenied.class).endedBy(trigger).run())
                .recorded("checkExit", trigger.status())
                .recorded("denied", "exitVM." + trigger.status())
                .recorded("caught", "SecurityException")
                .recorded("add", "accepted")
                .inOrder("add", "cleanup started")
                .finished("cleanup", "later")
                .byConvention()
                .exitedWith(0);
    }

    /** Naming the class is the one way to install a manager that works on every release which has them. */
    private static Launch guarded(Jvm jvm, Class<?> fixture) {
        return jvm.launch(fixture).options("-Djava.security.manager=" + Guard.class.getName());
    }
}
