package dev.exeunt.checks.finalization;

import static dev.exeunt.clauses.FinalizationClauses.EXIT_IN_FINALIZER_PHASE;
import static dev.exeunt.clauses.FinalizationClauses.FINALIZERS_ON_REQUEST;
import static dev.exeunt.clauses.FinalizationClauses.FINALIZER_IS_A_THREAD;
import static dev.exeunt.clauses.FinalizationClauses.NO_CLEANING_AT_EXIT;
import static dev.exeunt.clauses.FinalizationClauses.NO_FINALIZERS_BY_DEFAULT;
import static dev.exeunt.clauses.FinalizationClauses.REFERENCES_WORK_IN_HOOKS;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.fixtures.Trigger.TERM;
import static dev.exeunt.harness.Outcome.outcome;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.finalization.CleanerAtExit;
import dev.exeunt.fixtures.finalization.ExitInFinalizerPhase;
import dev.exeunt.fixtures.finalization.FinalizerExits;
import dev.exeunt.fixtures.finalization.FinalizerIsStuck;
import dev.exeunt.fixtures.finalization.FinalizersRequested;
import dev.exeunt.fixtures.finalization.GarbageAtExit;
import dev.exeunt.fixtures.finalization.HookAwaitsFinalizer;
import dev.exeunt.fixtures.finalization.LiveObjectAtExit;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Launch;
import dev.exeunt.harness.Run;
import dev.exeunt.harness.RunAssert;
import dev.exeunt.harness.jdk.Capability;
import java.util.function.Consumer;

public class FinalizationChecks {
    @Check(
            id = "finalization/not-by-default",
            clause = NO_FINALIZERS_BY_DEFAULT,
            under = {RETURN, EXIT, TERM})
    void liveObjectIsNotFinalized(Jvm jvm, Trigger trigger) {
        assertThat(jvm.run(LiveObjectAtExit.class, trigger)).finished("cleanup").neverRecorded("finalized");
    }

    @Check(
            id = "finalization/no-last-collection",
            clause = NO_CLEANING_AT_EXIT,
            under = {RETURN, EXIT, TERM})
    void garbageIsLeftAlone(Jvm jvm, Trigger trigger) {
        // A young generation this large is not collected by accident.
        Run run = jvm.launch(GarbageAtExit.class)
                .options("-XX:+UseSerialGC", "-Xmn64m", "-Xmx128m", "-verbose:gc")
                .endedBy(trigger)
                .run();
        assertThat(run)
                .recorded("weak reference cleared", false)
                .finished("cleanup")
                .neverRecorded("finalized")
                .neverPrinted("System.gc()");
    }

    @Check(
            id = "finalization/no-cleaners",
            clause = NO_CLEANING_AT_EXIT,
            under = {RETURN, EXIT})
    void cleanerDoesNotRun(Jvm jvm, Trigger trigger) {
        Run run = jvm.require(Capability.CLEANERS)
                .launch(CleanerAtExit.class)
                .endedBy(trigger)
                .release("cleanup")
                .run();
        assertThat(run).finished("cleanup").neverStarted("cleaning");
    }

    @Check(
            id = "finalization/works-during-hooks",
            clause = REFERENCES_WORK_IN_HOOKS,
            under = {RETURN, EXIT})
    void hookCanWaitForFinalizer(Jvm jvm, Trigger trigger) {
        assertThat(collecting(jvm, HookAwaitsFinalizer.class).endedBy(trigger).run())
                .recorded("enqueued", true)
                .finished("cleanup");
    }

    @Check(id = "finalization/exit-from-finalizer", clause = FINALIZER_IS_A_THREAD)
    void finalizerExits(Jvm jvm) {
        assertThat(collecting(jvm, FinalizerExits.class).run())
                .finished("cleanup")
                .exitedWith(42);
    }

    @Check(
            id = "finalization/stuck-finalizer",
            clause = FINALIZER_IS_A_THREAD,
            under = {RETURN, EXIT})
    void stuckFinalizerIsLeft(Jvm jvm, Trigger trigger) {
        assertThat(collecting(jvm, FinalizerIsStuck.class).endedBy(trigger).run())
                .finished("cleanup")
                .endedAsTriggered();
    }

    @Check(id = "finalization/requested-on-return", clause = FINALIZERS_ON_REQUEST)
    void requestedAtNaturalEnd(Jvm jvm) {
        whereItWorks(
                jvm.launch(FinalizersRequested.class),
                "finalized after hooks",
                run -> run.inOrder("cleanup finished", "finalized"));
    }

    @Check(id = "finalization/requested-on-exit-zero", clause = FINALIZERS_ON_REQUEST)
    void requestedAtExitZero(Jvm jvm) {
        whereItWorks(
                jvm.launch(FinalizersRequested.class, "0"),
                "finalized after hooks",
                run -> run.inOrder("cleanup finished", "finalized"));
    }

    @Check(id = "finalization/requested-on-failure", clause = FINALIZERS_ON_REQUEST)
    void requestedAtExitWithError(Jvm jvm) {
        whereItWorks(
                jvm.launch(FinalizersRequested.class, "42"), "not finalized", run -> run.neverRecorded("finalized"));
    }

    @Check(id = "finalization/exit-in-finalizer-phase", clause = EXIT_IN_FINALIZER_PHASE)
    void exitWhileFinalizingHalts(Jvm jvm) {
        assertThat(jvm.run(ExitInFinalizerPhase.class)).recorded("finalized").exitedWith(7);
    }

    private static void whereItWorks(Launch launch, String name, Consumer<RunAssert> signs) {
        launch.observe()
                .always(run -> run.finished("cleanup").ended())
                .allow(
                        outcome(name, run -> signs.accept(run.recorded("request", "accepted")))
                                .through("8.0.112")
                                .between("9", "10"),
                        outcome(
                                        "request refused",
                                        run -> run.recorded("request", "refused")
                                                .neverRecorded("finalized"))
                                .between("8.0.472", "8"),
                        outcome(
                                        "method gone",
                                        run -> run.recorded("request", "no such method")
                                                .neverRecorded("finalized"))
                                .since("11"));
    }

    private static Launch collecting(Jvm jvm, Class<?> fixture) {
        return jvm.launch(fixture).assuming("-XX:-DisableExplicitGC", "-XX:-UseEpsilonGC", "--finalization=enabled");
    }
}
