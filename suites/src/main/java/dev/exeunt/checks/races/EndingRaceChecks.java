package dev.exeunt.checks.races;

import static dev.exeunt.clauses.RaceClauses.FIRST_STATUS_STANDS;
import static dev.exeunt.clauses.RaceClauses.LATE_CALLER_AT_NATURAL_END;
import static dev.exeunt.clauses.RaceClauses.RACING_ENDS;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.fixtures.Trigger.THROW;
import static dev.exeunt.harness.Outcome.outcome;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.races.CallersQueueUp;
import dev.exeunt.fixtures.races.EndsSoon;
import dev.exeunt.fixtures.races.ExitAgainstHalt;
import dev.exeunt.fixtures.races.ExitAgainstReturn;
import dev.exeunt.fixtures.races.ExitDuringHooks;
import dev.exeunt.fixtures.races.HaltAgainstHalt;
import dev.exeunt.fixtures.races.HaltAgainstReturn;
import dev.exeunt.fixtures.races.HookOutlastsSignal;
import dev.exeunt.fixtures.races.ThreeThreadsExit;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Outcome;
import dev.exeunt.harness.RunAssert;
import dev.exeunt.harness.Signal;

/** Ways of ending that race each other. */
public class EndingRaceChecks {
    @Check(id = "races/exit-against-exit", clause = RACING_ENDS)
    void oneOfThreeExitsWins(Jvm jvm) {
        jvm.sample(ThreeThreadsExit.class)
                .always(run -> run.finished("cleanup"))
                .allow(won("41", 41), won("42", 42), won("43", 43));
    }

    @Check(id = "races/exit-against-halt", clause = RACING_ENDS)
    void exitOrHaltWins(Jvm jvm) {
        jvm.sample(ExitAgainstHalt.class)
                .allow(outcome("exit won", run -> run.exitedWith(42).finished("cleanup")), won("halt", 43));
    }

    @Check(id = "races/halt-against-halt", clause = RACING_ENDS)
    void oneOfTwoHaltsWins(Jvm jvm) {
        jvm.sample(HaltAgainstHalt.class)
                .always(run -> run.neverStarted("cleanup"))
                .allow(won("43", 43), won("44", 44));
    }

    @Check(id = "races/exit-against-return", clause = RACING_ENDS)
    void exitOrNaturalEndWins(Jvm jvm) {
        jvm.sample(ExitAgainstReturn.class)
                .always(run -> run.finished("cleanup"))
                .allow(won("natural end", 0), won("exit", 5));
    }

    @Check(id = "races/halt-against-return", clause = RACING_ENDS)
    void haltOrNaturalEndWins(Jvm jvm) {
        jvm.sample(HaltAgainstReturn.class)
                .allow(outcome("natural end won", run -> run.exitedWith(0).finished("cleanup")), won("halt", 43));
    }

    @Check(
            id = "races/signal-against-end",
            clause = RACING_ENDS,
            under = {RETURN, EXIT})
    void signalOrProgramWins(Jvm jvm, Trigger trigger) {
        jvm.launch(EndsSoon.class)
                .endedBy(trigger)
                .await("trigger")
                .signal(Signal.TERM)
                .sample()
                .always(run -> run.finished("cleanup"))
                .allow(won("program", trigger.status()), signalWon());
    }

    @Check(id = "races/exit-during-natural-end", clause = LATE_CALLER_AT_NATURAL_END)
    void lateExitMayReplaceSuccess(Jvm jvm) {
        jvm.launch(ExitDuringHooks.class, "5")
                .endedBy(RETURN)
                .sample()
                .always(run -> run.finished("cleanup"))
                .allow(won("natural end", 0), won("exit", 5));
    }

    @Check(id = "races/exit-zero-after-main-threw", clause = LATE_CALLER_AT_NATURAL_END)
    void lateExitMayReplaceFailure(Jvm jvm) {
        jvm.launch(ExitDuringHooks.class, "0")
                .endedBy(THROW)
                .sample()
                .always(run -> run.finished("cleanup"))
                .allow(outcome("natural end won", RunAssert::exitedWithError), won("exit", 0));
    }

    @Check(id = "races/signal-during-natural-end", clause = LATE_CALLER_AT_NATURAL_END)
    void lateSignalMayReplaceSuccess(Jvm jvm) {
        jvm.launch(HookOutlastsSignal.class)
                .await("cleanup started")
                .signal(Signal.TERM)
                .release("cleanup")
                .sample()
                .always(run -> run.finished("cleanup"))
                .allow(won("natural end", 0), signalWon());
    }

    @Check(id = "races/queued-callers", clause = FIRST_STATUS_STANDS)
    void blockedCallersNeverGetIn(Jvm jvm) {
        jvm.launch(CallersQueueUp.class)
                .endedBy(EXIT)
                .release("cleanup")
                .sample()
                .always(run -> run.finished("cleanup"))
                .allow(won("first caller", 42));
    }

    @Check(id = "races/exit-after-last-hook", clause = FIRST_STATUS_STANDS)
    void callerAfterTheHooks(Jvm jvm) {
        jvm.launch(ExitDuringHooks.class, "5")
                .endedBy(EXIT)
                .sample()
                .always(run -> run.finished("cleanup"))
                .allow(won("first caller", 42).since("8"), won("late caller", 5).through("19"));
    }

    private static Outcome won(String winner, int status) {
        return outcome(winner + " won", run -> run.exitedWith(status));
    }

    private static Outcome signalWon() {
        return outcome("signal won", run -> run.ended().byConvention().exitedWith(143));
    }
}
