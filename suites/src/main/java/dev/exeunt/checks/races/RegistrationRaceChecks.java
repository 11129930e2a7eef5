package dev.exeunt.checks.races;

import static dev.exeunt.clauses.RaceClauses.DELETION_IS_ATOMIC;
import static dev.exeunt.clauses.RaceClauses.REGISTRATION_IS_ATOMIC;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.fixtures.Trigger.TERM;
import static dev.exeunt.harness.Outcome.outcome;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.races.AddsUntilTheEnd;
import dev.exeunt.fixtures.races.DeleteOnExitAgainstShutdown;
import dev.exeunt.fixtures.races.FirstHookAgainstShutdown;
import dev.exeunt.fixtures.races.RegistrarsAgainstShutdown;
import dev.exeunt.harness.Event;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Run;
import dev.exeunt.harness.RunAssert;
import java.util.List;

/** Requests that race the start or the end of shutdown. */
public class RegistrationRaceChecks {
    @Check(
            id = "races/add-and-remove",
            clause = REGISTRATION_IS_ATOMIC,
            under = {RETURN, EXIT, TERM})
    void exactlyTheRegisteredHooksRun(Jvm jvm, Trigger trigger) {
        jvm.launch(RegistrarsAgainstShutdown.class)
                .endedBy(trigger)
                .sample()
                .always(run -> run.neverRecorded("a hook was missing")
                        .recorded("refused", "IllegalStateException")
                        .shows(
                                "exactly the hooks that are still registered run, once each",
                                RegistrationRaceChecks::ranWhatWasOwed,
                                "wrong hooks ran"))
                .allow(outcome("books balance", run -> run.finished("auditor").endedAsTriggered()));
    }

    @Check(
            id = "races/first-hook",
            clause = REGISTRATION_IS_ATOMIC,
            under = {RETURN, EXIT})
    void firstHookRunsOrIsRefused(Jvm jvm, Trigger trigger) {
        jvm.launch(FirstHookAgainstShutdown.class)
                .endedBy(trigger)
                .sample()
                .always(RunAssert::endedAsTriggered)
                .allow(
                        outcome(
                                "accepted and ran",
                                run -> run.recorded("add", "accepted").finished("cleanup")),
                        outcome(
                                "refused",
                                run -> run.recorded("add", "IllegalStateException")
                                        .neverStarted("cleanup")),
                        outcome("cut off", run -> run.neverRecorded("add")));
    }

    @Check(
            id = "races/add-after-last-hook",
            clause = REGISTRATION_IS_ATOMIC,
            under = {RETURN, EXIT})
    void registerNeverReopens(Jvm jvm, Trigger trigger) {
        jvm.launch(AddsUntilTheEnd.class)
                .endedBy(trigger)
                .sample()
                .always(run -> run.neverRecorded("accepted", "registrar threw"))
                .allow(outcome("always refused", run -> run.finished("cleanup").endedAsTriggered()));
    }

    @Check(
            id = "races/delete-on-exit",
            clause = DELETION_IS_ATOMIC,
            under = {RETURN, EXIT})
    void acceptedFilesAreDeleted(Jvm jvm, Trigger trigger) {
        jvm.launch(DeleteOnExitAgainstShutdown.class)
                .endedBy(trigger)
                .sample()
                .always(run -> run.shows(
                                "no accepted file is left",
                                RegistrationRaceChecks::deletedWhatWasAccepted,
                                "accepted file left")
                        .endedAsTriggered()
                        .byConvention()
                        .neverRecorded("a threw", "b threw"))
                .allow(
                        outcome("some refused", run -> run.recorded("refused")),
                        outcome("none refused", run -> run.neverRecorded("refused")));
    }

    private static boolean ranWhatWasOwed(Run run) {
        return details(run, RegistrarsAgainstShutdown.RAN).equals(details(run, RegistrarsAgainstShutdown.OWED));
    }

    private static boolean deletedWhatWasAccepted(Run run) {
        return details(run, DeleteOnExitAgainstShutdown.ACCEPTED).stream().noneMatch(run.files()::containsKey);
    }

    private static List<String> details(Run run, String name) {
        return run.events().stream()
                .filter(event -> event.name().equals(name))
                .map(Event::detail)
                .sorted()
                .toList();
    }
}
