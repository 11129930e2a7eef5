package dev.exeunt.checks.hooks;

import static dev.exeunt.clauses.HookClauses.DEATH_ESCAPES_EXIT;
import static dev.exeunt.clauses.HookClauses.HOOKS_ARE_AWAITED;
import static dev.exeunt.clauses.HookClauses.HOOK_FAILS_ALONE;
import static dev.exeunt.clauses.HookClauses.HOOK_STARTED_EARLY;
import static dev.exeunt.clauses.HookClauses.ONE_SEQUENCE;
import static dev.exeunt.clauses.HookClauses.REJECTED_START;
import static dev.exeunt.clauses.SignalClauses.HOOK_SIGNALS;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.HUP;
import static dev.exeunt.fixtures.Trigger.INT;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.fixtures.Trigger.TERM;
import static dev.exeunt.fixtures.Trigger.THROW;
import static dev.exeunt.harness.Outcome.defect;
import static dev.exeunt.harness.Outcome.outcome;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.Failing;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.hooks.BusyShutdown;
import dev.exeunt.fixtures.hooks.HookCannotStart;
import dev.exeunt.fixtures.hooks.HookHandlerIsSlow;
import dev.exeunt.fixtures.hooks.HookStartedEarly;
import dev.exeunt.fixtures.hooks.HookThrows;
import dev.exeunt.fixtures.hooks.HookThrowsError;
import dev.exeunt.fixtures.hooks.HooksHaveHandlers;
import dev.exeunt.fixtures.hooks.StartIsRejected;
import dev.exeunt.fixtures.hooks.StartThrowsThreadDeath;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Launch;
import dev.exeunt.harness.Run;
import dev.exeunt.harness.RunAssert;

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
                .recorded("own handler")
                .recorded("group handler")
                .recorded("default handler")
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
        costsTheOthersThrough17(jvm.launch(HookStartedEarly.class, state));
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

    @Check(
            id = "hooks/same-sequence",
            clause = ONE_SEQUENCE,
            under = {THROW, INT})
    void rarerTriggersFollowTheRules(Jvm jvm, Trigger trigger) {
        asUsual(followsTheRules(jvm.launch(BusyShutdown.class).endedBy(trigger)).endedAsTriggered());
    }

    @Check(id = "hooks/same-sequence-on-hup", clause = HOOK_SIGNALS)
    void hangUpFollowsTheRules(Jvm jvm) {
        asUsual(followsTheRules(jvm.launch(BusyShutdown.class).endedBy(HUP)).endedAsTriggered());
    }

    @Check(
            id = "hooks/same-sequence-with-status",
            clause = ONE_SEQUENCE,
            with = {"0", "255"})
    void anyStatusFollowsTheRules(Jvm jvm, String status) {
        asUsual(followsTheRules(jvm.launch(BusyShutdown.class, status)).exitedWith(Integer.parseInt(status)));
    }

    @Check(id = "hooks/same-sequence-with-negative-status", clause = ONE_SEQUENCE)
    void negativeStatusFollowsTheRules(Jvm jvm) {
        asUsual(followsTheRules(jvm.launch(BusyShutdown.class, "-1")).exitedWithError());
    }

    @Check(id = "hooks/start-rejected", clause = REJECTED_START)
    void rejectedStartIsPassedOver(Jvm jvm) {
        costsTheOthersThrough17(jvm.launch(StartIsRejected.class).endedBy(EXIT));
    }

    private static void costsTheOthersThrough17(Launch launch) {
        launch.release("slow")
                .observe()
                .always(run -> run.exitedWith(42))
                .allow(
                        outcome("other hooks lost", run -> run.neverFinished("slow"))
                                .through("17"),
                        outcome("other hooks awaited", run -> run.finished("slow"))
                                .since("20"));
    }

    private static RunAssert followsTheRules(Launch launch) {
        return assertThat(launch.release("fail")
                        .await("failing threw")
                        .release("lingering")
                        .run())
                .finished("brief", "lingering")
                .neverStarted("removed")
                .neverStarted("late")
                .recorded("on its own thread", true)
                .recorded("add", "IllegalStateException")
                .recorded("remove", "IllegalStateException")
                .recorded("handler of failing")
                .shows(
                        "the handler is called once",
                        run -> run.events().stream()
                                        .filter(event -> event.name().equals("handler of failing"))
                                        .count()
                                == 1,
                        "handler called again")
                .recorded("handler of bystander");
    }

    private static void asUsual(RunAssert run) {
        run.byConvention().neverRecorded("a thread was interrupted").recorded("interrupted", false);
    }
}
