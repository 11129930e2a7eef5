package dev.exeunt.checks.tools;

import static dev.exeunt.clauses.ExitClauses.EXIT_STARTS_SHUTDOWN;
import static dev.exeunt.clauses.ToolClauses.CONSOLE_IN_HOOK;
import static dev.exeunt.clauses.ToolClauses.EXIT_IS_LOGGED;
import static dev.exeunt.clauses.ToolClauses.LOGGING_COMES_FIRST;
import static dev.exeunt.clauses.ToolClauses.LOGGING_SHUTS_DOWN;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.HALT;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.fixtures.Trigger.TERM;
import static dev.exeunt.harness.Outcome.outcome;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.checks.jni.Library;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.tools.HookLogs;
import dev.exeunt.fixtures.tools.HookOpensConsole;
import dev.exeunt.fixtures.tools.LogsExit;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Launch;
import dev.exeunt.harness.Outcome;
import dev.exeunt.harness.jdk.Capability;

/** Libraries of the JDK that take part in shutdown. */
public class LoggingChecks {
    @Check(
            id = "tools/exit-logged",
            clause = EXIT_IS_LOGGED,
            under = {EXIT, TERM})
    void exitIsLogged(Jvm jvm, Trigger trigger) {
        logging(jvm, LogsExit.class, "returns")
                .endedBy(trigger)
                .observe()
                .always(run -> run.finished("cleanup").endedAsTriggered())
                .allow(
                        notLogged(),
                        outcome(
                                        "logged",
                                        run -> run.shows(
                                                "the message has the status",
                                                seen -> seen.detail("logged")
                                                        .orElse("")
                                                        .contains(Integer.toString(trigger.status())),
                                                "status not logged"))
                                .since("21"));
    }

    @Check(
            id = "tools/nothing-logged",
            clause = EXIT_IS_LOGGED,
            under = {RETURN, HALT})
    void otherEndsAreNotLogged(Jvm jvm, Trigger trigger) {
        assertThat(logging(jvm, LogsExit.class, "returns").endedBy(trigger).run())
                .neverRecorded("logged")
                .endedAsTriggered();
    }

    @Check(
            id = "tools/log-handler-blocks",
            clause = LOGGING_COMES_FIRST,
            under = {EXIT, TERM})
    void blockedHandlerHoldsShutdown(Jvm jvm, Trigger trigger) {
        logging(jvm, LogsExit.class, "blocks")
                .endedBy(trigger)
                .release("handler")
                .observe()
                .always(run -> run.finished("cleanup").endedAsTriggered())
                .allow(
                        notLogged(),
                        outcome("hooks wait", run -> run.inOrder("opened handler", "cleanup started"))
                                .since("21"));
    }

    @Check(id = "tools/log-handler-throws", clause = EXIT_STARTS_SHUTDOWN)
    void failingHandlerCannotStopExit(Jvm jvm) {
        assertThat(logging(jvm, LogsExit.class, "throws")
                        .endedBy(EXIT)
                        .awaitOrSkip("logged", "needs a JDK that logs exit")
                        .run())
                .finished("cleanup")
                .endedAsTriggered();
    }

    @Check(id = "tools/logging-drops-handlers", clause = LOGGING_SHUTS_DOWN)
    void lateLogRecordIsLost(Jvm jvm) {
        assertThat(logging(jvm, HookLogs.class).endedBy(RETURN).run())
                .inOrder("logged by main", "trigger", "handler closed", "cleanup finished")
                .neverRecorded("logged by the hook")
                .endedAsTriggered();
    }

    @Check(id = "tools/console-in-hook", clause = CONSOLE_IN_HOOK)
    void consoleIsFirstUsedInHook(Jvm jvm) {
        assertThat(Library.TERMINAL
                        .launch(jvm, HookOpensConsole.class)
                        .endedBy(EXIT)
                        .run())
                .recorded("console", "present")
                .finished("cleanup")
                .endedAsTriggered();
    }

    private static Outcome notLogged() {
        return outcome("not logged", run -> run.neverRecorded("logged")).through("20");
    }

    private static Launch logging(Jvm jvm, Class<?> fixture, String... arguments) {
        return jvm.require(Capability.LOGGING).launch(fixture, arguments);
    }
}
