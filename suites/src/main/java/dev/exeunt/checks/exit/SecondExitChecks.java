package dev.exeunt.checks.exit;

import static dev.exeunt.clauses.ExitClauses.EXIT_IN_HOOK_BLOCKS;
import static dev.exeunt.clauses.ExitClauses.EXIT_NEVER_RETURNS;
import static dev.exeunt.clauses.ExitClauses.ONE_EXIT_WINS;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.INT;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.fixtures.Trigger.TERM;
import static dev.exeunt.fixtures.Trigger.THROW;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.exit.HookExits;
import dev.exeunt.fixtures.exit.LateCallers;
import dev.exeunt.fixtures.exit.SecondCaller;
import dev.exeunt.fixtures.exit.SecondCallerInterrupted;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Launch;
import dev.exeunt.harness.Run;
import dev.exeunt.harness.RunAssert;
import dev.exeunt.harness.Signal;
import java.util.Set;

public class SecondExitChecks {
    @Check(
            id = "exit/second-caller-blocks",
            clause = ONE_EXIT_WINS,
            under = {EXIT, TERM})
    void firstStatusStands(Jvm jvm, Trigger trigger) {
        assertThat(withSecondCaller(jvm, "7", trigger))
                .finished("cleanup")
                .neverRecorded("second caller finished", "second caller threw")
                .shows("the second status is not used", run -> run.status().orElse(0) != 7, "second status won")
                .endedAsTriggered();
    }

    @Check(id = "exit/second-caller-with-zero", clause = ONE_EXIT_WINS)
    void successDoesNotReplaceFailure(Jvm jvm) {
        assertThat(withSecondCaller(jvm, "0", EXIT))
                .finished("cleanup")
                .neverRecorded("second caller finished", "second caller threw")
                .exitedWith(42);
    }

    @Check(id = "exit/during-natural-end", clause = EXIT_NEVER_RETURNS)
    void exitDuringNaturalEndBlocks(Jvm jvm) {
        assertThat(withSecondCaller(jvm, "7", RETURN))
                .finished("cleanup")
                .neverRecorded("second caller finished", "second caller threw")
                .ended();
    }

    @Check(id = "exit/second-caller-interrupted", clause = EXIT_NEVER_RETURNS)
    void interruptDoesNotFreeSecondCaller(Jvm jvm) {
        Run run = jvm.launch(SecondCallerInterrupted.class)
                .await("second exit")
                .release("interrupt")
                .release("cleanup")
                .run();
        assertThat(run)
                .finished("cleanup")
                .neverRecorded("second caller finished", "second caller threw")
                .exitedWith(42);
    }

    @Check(
            id = "exit/in-hook",
            clause = EXIT_IN_HOOK_BLOCKS,
            under = {RETURN, EXIT, TERM})
    void exitInHookHangs(Jvm jvm, Trigger trigger) {
        hangsInHook(jvm.launch(HookExits.class, "7").endedBy(trigger));
    }

    @Check(id = "exit/zero-in-hook", clause = EXIT_IN_HOOK_BLOCKS)
    void exitZeroInHookHangs(Jvm jvm) {
        hangsInHook(jvm.launch(HookExits.class, "0").endedBy(EXIT));
    }

    @Check(
            id = "exit/late-requests",
            clause = ONE_EXIT_WINS,
            under = {EXIT, TERM, INT})
    void nothingThatComesLaterCounts(Jvm jvm, Trigger trigger) {
        asUsual(besieged(jvm.launch(LateCallers.class).endedBy(trigger))
                .shows(
                        "no later status is used",
                        run -> !Set.of(0, 7, 200).contains(run.status().orElse(-1)),
                        "a later status won")
                .endedAsTriggered());
    }

    @Check(id = "exit/late-requests-after-success", clause = ONE_EXIT_WINS)
    void failureDoesNotReplaceSuccess(Jvm jvm) {
        asUsual(besieged(jvm.launch(LateCallers.class, "0")).exitedWith(0));
    }

    @Check(
            id = "exit/late-requests",
            clause = EXIT_NEVER_RETURNS,
            under = {RETURN, THROW})
    void naturalEndOutlastsThemAll(Jvm jvm, Trigger trigger) {
        asUsual(besieged(jvm.launch(LateCallers.class).endedBy(trigger)).ended());
    }

    private static RunAssert besieged(Launch launch) {
        Run run = launch.await("waits at cleanup")
                .signal(Signal.HUP)
                .signal(Signal.INT)
                .signal(Signal.TERM)
                .release("cleanup")
                .run();
        return assertThat(run).finished("cleanup").neverRecorded("late caller finished", "late caller threw");
    }

    private static void asUsual(RunAssert run) {
        run.byConvention().recorded("interrupted", false);
    }

    private static void hangsInHook(Launch launch) {
        Run run =
                launch.await("sibling finished").untilStuckAfter("exit in hook").run();
        assertThat(run)
                .neverRecorded("exiting hook finished", "exiting hook threw")
                .stayed()
                .finished("sibling");
    }

    private static Run withSecondCaller(Jvm jvm, String status, Trigger trigger) {
        return jvm.launch(SecondCaller.class, status)
                .endedBy(trigger)
                .await("second exit")
                .release("cleanup")
                .run();
    }
}
