package dev.exeunt.checks.locks;

import static dev.exeunt.clauses.LockClauses.EXIT_AFTER_THE_SEQUENCE;
import static dev.exeunt.clauses.LockClauses.STEPS_ARE_GUARDED;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.harness.Outcome.outcome;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.locks.DeletionMeetsARequest;
import dev.exeunt.fixtures.locks.ExitAfterTheSequence;
import dev.exeunt.fixtures.locks.FirstRequestMeetsTheLock;
import dev.exeunt.fixtures.locks.SequenceMeetsTheLock;
import dev.exeunt.fixtures.locks.SequenceThenExit;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Launch;
import dev.exeunt.harness.RunAssert;

/** Windows too narrow for any race to hit, held open by taking OpenJDK's own locks. */
public class NarrowWindowChecks {
    @Check(id = "locks/first-request-waits", clause = STEPS_ARE_GUARDED)
    void settingUpDeletionTakesTheLock(Jvm jvm) {
        assertThat(opened(jvm, FirstRequestMeetsTheLock.class)
                        .await("ready")
                        .release("holder")
                        .run())
                .inOrder("still there", "request done");
    }

    @Check(id = "locks/next-step-waits", clause = STEPS_ARE_GUARDED)
    void sequenceTakesTheLockBetweenSteps(Jvm jvm) {
        assertThat(opened(jvm, SequenceMeetsTheLock.class)
                        .endedBy(EXIT)
                        .release("holder")
                        .run())
                .recorded("still there", true)
                .removed("doomed");
    }

    @Check(id = "locks/deletion-waits", clause = STEPS_ARE_GUARDED)
    void deletionWaitsForARequestUnderWay(Jvm jvm) {
        assertThat(jvm.launch(DeletionMeetsARequest.class)
                        .endedBy(EXIT)
                        .await("trigger")
                        .release("holder")
                        .run())
                .recorded("still there", true)
                .removed("doomed");
    }

    @Check(id = "locks/steps-run-once", clause = STEPS_ARE_GUARDED)
    void lateExitDoesNotRepeatTheSequence(Jvm jvm) {
        assertThat(opened(jvm, SequenceThenExit.class).run())
                .finished("last step")
                .exitedWith(0);
    }

    @Check(id = "locks/exit-zero-after-sequence", clause = EXIT_AFTER_THE_SEQUENCE)
    void lateSuccessBlocks(Jvm jvm) {
        assertThat(opened(jvm, ExitAfterTheSequence.class, "0")
                        .untilStuckAfter("trigger")
                        .run())
                .stayed();
    }

    @Check(id = "locks/exit-after-sequence", clause = EXIT_AFTER_THE_SEQUENCE)
    void lateFailureMayHalt(Jvm jvm) {
        opened(jvm, ExitAfterTheSequence.class, "7")
                .untilStuckAfter("trigger")
                .observe()
                .allow(
                        outcome("halts", run -> run.exitedWith(7)).through("17"),
                        outcome("blocks", RunAssert::stayed).since("20"));
    }

    /** JDK 8 has no modules to open, and must overlook the option. */
    private static Launch opened(Jvm jvm, Class<?> fixture, String... arguments) {
        return jvm.launch(fixture, arguments)
                .options("-XX:+IgnoreUnrecognizedVMOptions", "--add-opens=java.base/java.lang=ALL-UNNAMED");
    }
}
