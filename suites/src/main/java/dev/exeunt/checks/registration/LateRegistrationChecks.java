package dev.exeunt.checks.registration;

import static dev.exeunt.clauses.RegistrationClauses.CLOSED_DURING_SHUTDOWN;
import static dev.exeunt.clauses.RegistrationClauses.LATENESS_COMES_FIRST;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.fixtures.Trigger.TERM;
import static dev.exeunt.harness.Outcome.outcome;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.registration.BadArgumentsDuringShutdown;
import dev.exeunt.fixtures.registration.BystanderRegisters;
import dev.exeunt.fixtures.registration.HookAdds;
import dev.exeunt.fixtures.registration.HookRemoves;
import dev.exeunt.fixtures.registration.RegistersWhileHooksStart;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Run;

public class LateRegistrationChecks {
    private static final String ILLEGAL_STATE = "IllegalStateException";

    @Check(
            id = "registration/add-in-hook",
            clause = CLOSED_DURING_SHUTDOWN,
            under = {RETURN, EXIT, TERM})
    void hookCannotAdd(Jvm jvm, Trigger trigger) {
        assertThat(jvm.launch(HookAdds.class)
                        .endedBy(trigger)
                        .release("cleanup")
                        .run())
                .recorded("add", ILLEGAL_STATE)
                .neverStarted("late")
                .finished("cleanup");
    }

    @Check(
            id = "registration/remove-in-hook",
            clause = CLOSED_DURING_SHUTDOWN,
            under = {RETURN, EXIT, TERM})
    void hookCannotRemove(Jvm jvm, Trigger trigger) {
        assertThat(jvm.launch(HookRemoves.class)
                        .endedBy(trigger)
                        .release("cleanup")
                        .run())
                .recorded("remove a sibling", ILLEGAL_STATE)
                .recorded("remove itself", ILLEGAL_STATE)
                .recorded("remove a stranger", ILLEGAL_STATE)
                .finished("sibling", "cleanup");
    }

    @Check(
            id = "registration/bystander-too-late",
            clause = CLOSED_DURING_SHUTDOWN,
            under = {RETURN, EXIT, TERM})
    void otherThreadsAreRefusedToo(Jvm jvm, Trigger trigger) {
        Run run = jvm.launch(BystanderRegisters.class)
                .endedBy(trigger)
                .await("bystander finished")
                .release("cleanup")
                .run();
        assertThat(run)
                .recorded("add", ILLEGAL_STATE)
                .recorded("remove", ILLEGAL_STATE)
                .neverStarted("late")
                .finished("cleanup");
    }

    // A JVM need not call an overriding start method, so only a wrong answer breaks the clause.
    @Check(id = "registration/while-hooks-start", clause = CLOSED_DURING_SHUTDOWN)
    void registerClosesBeforeTheFirstHookStarts(Jvm jvm) {
        jvm.launch(RegistersWhileHooksStart.class)
                .endedBy(EXIT)
                .observe()
                .always(run -> run.neverStarted("late").finished("cleanup"))
                .allow(
                        outcome(
                                "refused",
                                run -> run.recorded("add", ILLEGAL_STATE).recorded("remove", ILLEGAL_STATE)),
                        outcome("start bypassed", run -> run.neverRecorded("add")));
    }

    @Check(id = "registration/bad-argument-too-late", clause = LATENESS_COMES_FIRST)
    void latenessIsReportedFirst(Jvm jvm) {
        assertThat(jvm.run(BadArgumentsDuringShutdown.class))
                .recorded("add itself", ILLEGAL_STATE)
                .recorded("add null", ILLEGAL_STATE)
                .recorded("remove null", ILLEGAL_STATE);
    }
}
