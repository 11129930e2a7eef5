package dev.exeunt.checks.files;

import static dev.exeunt.clauses.FileClauses.DELETION_IS_PART_OF_SHUTDOWN;
import static dev.exeunt.clauses.HaltClauses.HALT_CUTS_SHUTDOWN_SHORT;
import static dev.exeunt.clauses.RegistrationClauses.CLOSED_DURING_SHUTDOWN;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.files.DuringDeletion;
import dev.exeunt.fixtures.files.ExitsDuringDeletion;
import dev.exeunt.fixtures.files.HaltsDuringDeletion;
import dev.exeunt.fixtures.files.RegistersDuringDeletion;
import dev.exeunt.fixtures.files.WaitsDuringDeletion;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Launch;
import dev.exeunt.harness.Run;
import dev.exeunt.harness.Signal;

/** What holds between the last hook and the halt. */
public class DeletionPhaseChecks {
    @Check(
            id = "files/hooks-refused-meanwhile",
            clause = CLOSED_DURING_SHUTDOWN,
            under = {RETURN, EXIT})
    void registerStaysClosed(Jvm jvm, Trigger trigger) {
        refused(held(jvm.launch(RegistersDuringDeletion.class, "later"), trigger)
                .release("delete")
                .run());
    }

    @Check(
            id = "files/first-hook-refused-meanwhile",
            clause = CLOSED_DURING_SHUTDOWN,
            under = {RETURN, EXIT})
    void unusedRegisterIsClosedToo(Jvm jvm, Trigger trigger) {
        refused(held(jvm.launch(RegistersDuringDeletion.class, "first"), trigger)
                .release("delete")
                .run());
    }

    @Check(id = "files/exit-meanwhile", clause = DELETION_IS_PART_OF_SHUTDOWN)
    void exitBlocks(Jvm jvm) {
        Run run = held(jvm.launch(ExitsDuringDeletion.class), EXIT)
                .await("second caller started")
                .release("delete")
                .run();
        assertThat(run).removed("doomed").neverFinished("second caller").exitedWith(42);
    }

    @Check(id = "files/halt-meanwhile", clause = HALT_CUTS_SHUTDOWN_SHORT)
    void haltWins(Jvm jvm) {
        assertThat(held(jvm.launch(HaltsDuringDeletion.class), EXIT).run())
                .left("doomed")
                .exitedWith(9);
    }

    @Check(id = "files/signal-meanwhile", clause = DELETION_IS_PART_OF_SHUTDOWN)
    void signalWaits(Jvm jvm) {
        Run run = held(jvm.launch(WaitsDuringDeletion.class), EXIT)
                .signal(Signal.TERM)
                .release("delete")
                .run();
        assertThat(run).removed("doomed").exitedWith(42);
    }

    private static void refused(Run run) {
        assertThat(run)
                .recorded("add", "IllegalStateException")
                .recorded("remove", "IllegalStateException")
                .neverStarted("late")
                .removed("doomed");
    }

    private static Launch held(Launch launch, Trigger trigger) {
        return launch.endedBy(trigger)
                .await("trigger")
                .release("look")
                .awaitOrSkip(DuringDeletion.REACHED, "this JVM's deletion of files cannot be held up");
    }
}
