package dev.exeunt.checks.hooks;

import static dev.exeunt.clauses.HookClauses.DEATH_ESCAPES_EXIT;
import static dev.exeunt.clauses.HookClauses.HOOKS_ARE_AWAITED;
import static dev.exeunt.clauses.HookClauses.HOOK_FAILS_ALONE;
import static dev.exeunt.clauses.HookClauses.HOOK_STARTED_EARLY;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.fixtures.Trigger.TERM;
import static dev.exeunt.harness.Outcome.defect;
import static dev.exeunt.harness.Outcome.outcome;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.Failing;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.hooks.HookCannotStart;
import dev.exeunt.fixtures.hooks.HookHandlerIsSlow;
import dev.exeunt.fixtures.hooks.HookStartedEarly;
import dev.exeunt.fixtures.hooks.HookThrows;
import dev.exeunt.fixtures.hooks.HookThrowsError;
import dev.exeunt.fixtures.hooks.HooksHaveHandlers;
import dev.exeunt.fixtures.hooks.StartThrowsThreadDeath;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Run;

public class FailingHookChecks {
    @Check(
            id = "hooks/one-throws",
            clause = HOOK_FAILS_ALONE,
            under = {RETURN, EXIT, TERM})
    void throwingHookHarmsNothing(Jvm jvm, Trigger trigger) {
        Run run = jvm.launch(HookThrows.class)
                .endedBy(trigger)
                .await("failing threw")
                .release("sibling")
                .run();
        assertThat(run).finished("sibling").printedError(Failing.MESSAGE).endedAsTriggered();
    }

    @Check(id = "hooks/one-throws-error", clause = HOOK_FAILS_ALONE)
    void errorInHookLeavesStatusZero(Jvm jvm) {
        assertThat(jvm.launch(HookThrowsError.class)
                        .await("failing threw")
                        .release("sibling")
                        .run())
                .finished("sibling")
                .printedError("InternalError")
                .exitedWith(0);
    }

    @Check(
            id = "hooks/handlers-are-called",
            clause = HOOK_FAILS_ALONE,
            under = {RETURN, EXIT, TERM})
    void eachKindOfHandlerIsUsed(Jvm jvm, Trigger trigger) {
        assertThat(jvm.run(HooksHaveHandlers.class, trigger))
                .recorded("own handler", "handled")
                .recorded("group handler", "grouped")
                .recorded("default handler", "plain")
                .endedAsTriggered();
    }

    @Check(id = "hooks/handler-is-awaited", clause = HOOK_FAILS_ALONE)
    void hookLastsUntilItsHandlerIsDone(Jvm jvm) {
        assertThat(jvm.launch(HookHandlerIsSlow.class)
                        .endedBy(EXIT)
                        .release("handler")
                        .run())
                .recorded("handler done")
                .endedAsTriggered();
    }

    @Check(
            id = "hooks/started-early",
            clause = HOOK_STARTED_EARLY,
            with = {"running", "finished"})
    void oneHookStartedEarly(Jvm jvm, String state) {
        jvm.launch(HookStartedEarly.class, state)
                .release("slow")
                .observe()
                .always(run -> run.exitedWith(42))
                .allow(
                        outcome("other hooks lost", run -> run.neverFinished("slow"))
                                .through("17"),
                        outcome("other hooks awaited", run -> run.finished("slow"))
                                .since("20"));
    }

    @Check(id = "hooks/one-cannot-start", clause = HOOKS_ARE_AWAITED)
    void hookThatCannotStartCostsNoOther(Jvm jvm) {
        jvm.launch(HookCannotStart.class)
                .endedBy(EXIT)
                .release("slow")
                .observe()
                .always(run -> run.exitedWith(42))
                .allow(
                        outcome("other hooks awaited", run -> run.finished("slow")),
                        defect("other hooks lost", run -> run.neverFinished("slow")));
    }

    @Check(id = "hooks/start-throws-thread-death", clause = DEATH_ESCAPES_EXIT)
    void threadDeathFromStart(Jvm jvm) {
        jvm.observe(StartThrowsThreadDeath.class)
                .always(run -> run.recorded("start called"))
                .allow(
                        outcome(
                                        "exit throws",
                                        run -> run.recorded("exit threw", "ThreadDeath")
                                                .exitedWith(0))
                                .through("17"),
                        outcome(
                                        "exit goes on",
                                        run -> run.neverRecorded("exit threw").exitedWith(42))
                                .since("20"));
    }
}
