package dev.exeunt.checks.exit;

import static dev.exeunt.clauses.ExitClauses.CALLER_CAN_BE_STOPPED;
import static dev.exeunt.clauses.ExitClauses.EXIT_AWAITS_HOOKS;
import static dev.exeunt.clauses.ExitClauses.EXIT_AWAITS_NO_THREAD;
import static dev.exeunt.clauses.ExitClauses.EXIT_GIVES_STATUS;
import static dev.exeunt.clauses.ExitClauses.EXIT_IS_RECORDED;
import static dev.exeunt.clauses.ExitClauses.EXIT_STARTS_SHUTDOWN;
import static dev.exeunt.clauses.ExitClauses.LOG_FAILURE_IS_REPORTED;
import static dev.exeunt.clauses.ExitClauses.NOTHING_RUNS_AT_THE_END;
import static dev.exeunt.clauses.ExitClauses.STATUS_IS_ONE_BYTE;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.HALT;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.fixtures.Trigger.TERM;
import static dev.exeunt.harness.Outcome.defect;
import static dev.exeunt.harness.Outcome.outcome;
import static dev.exeunt.harness.RunAssert.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.Failing;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.exit.BystanderHasFinally;
import dev.exeunt.fixtures.exit.CallerHasFinally;
import dev.exeunt.fixtures.exit.CallerInterrupted;
import dev.exeunt.fixtures.exit.CallerStopped;
import dev.exeunt.fixtures.exit.DaemonExits;
import dev.exeunt.fixtures.exit.ExitThroughRuntime;
import dev.exeunt.fixtures.exit.ExitWhileInterrupted;
import dev.exeunt.fixtures.exit.ExitWithOneHook;
import dev.exeunt.fixtures.exit.ExitWithoutHooks;
import dev.exeunt.fixtures.exit.HandlerExits;
import dev.exeunt.fixtures.exit.InitializerExits;
import dev.exeunt.fixtures.exit.MainReturnsDuringExit;
import dev.exeunt.fixtures.exit.WorkerExits;
import dev.exeunt.fixtures.exit.WorkerExitsAfterMainThrew;
import dev.exeunt.fixtures.exit.WorkerNeverEnds;
import dev.exeunt.fixtures.exit.WorkerSpins;
import dev.exeunt.fixtures.hooks.OneHook;
import dev.exeunt.fixtures.tools.LogsExit;
import dev.exeunt.harness.Child;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Launch;
import dev.exeunt.harness.Run;
import dev.exeunt.harness.jdk.Capability;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class ExitChecks {
    private static final String ONLY_SHUTDOWN_EVENTS = """
        <?xml version="1.0"?>
        <configuration version="2.0">
          <event name="jdk.Shutdown"><setting name="enabled">true</setting></event>
        </configuration>
        """;

    @Check(id = "exit/runs-hooks", clause = EXIT_STARTS_SHUTDOWN)
    void exitRunsHooksAndKeepsItsStatus(Jvm jvm) {
        assertThat(jvm.run(ExitWithOneHook.class, "42"))
                .finished("cleanup")
                .neverRecorded("exit returned")
                .exitedWith(42);
    }

    @Check(id = "exit/through-runtime", clause = EXIT_STARTS_SHUTDOWN)
    void runtimeExitIsSystemExit(Jvm jvm) {
        assertThat(jvm.run(ExitThroughRuntime.class))
                .finished("cleanup")
                .neverRecorded("exit returned")
                .exitedWith(42);
    }

    // Success, the usual error, one that looks like a signal's, and the largest.
    @Check(
            id = "exit/status",
            clause = EXIT_GIVES_STATUS,
            with = {"0", "1", "130", "255"})
    void statusIsTheArgument(Jvm jvm, String status) {
        assertThat(jvm.run(ExitWithOneHook.class, status)).finished("cleanup").exitedWith(Integer.parseInt(status));
    }

    @Check(
            id = "exit/status",
            clause = STATUS_IS_ONE_BYTE,
            with = {"256", "1000", "-1"})
    void statusOutOfRangeIsCut(Jvm jvm, String status) {
        jvm.require(Capability.POSIX);
        assertThat(jvm.run(ExitWithOneHook.class, status))
                .finished("cleanup")
                .exitedWith(Integer.parseInt(status) & 0xFF);
    }

    @Check(id = "exit/negative-runs-hooks", clause = EXIT_STARTS_SHUTDOWN)
    void negativeStatusIsNoError(Jvm jvm) {
        assertThat(jvm.run(ExitWithOneHook.class, "-2"))
                .finished("cleanup")
                .neverRecorded("exit returned")
                .exitedWithError();
    }

    @Check(id = "exit/without-hooks", clause = EXIT_GIVES_STATUS)
    void exitNeedsNoHook(Jvm jvm) {
        assertThat(jvm.run(ExitWithoutHooks.class))
                .neverRecorded("exit returned")
                .exitedWith(42);
    }

    @Check(id = "exit/from-worker", clause = EXIT_STARTS_SHUTDOWN)
    void workerExits(Jvm jvm) {
        assertThat(jvm.launch(WorkerExits.class).release("cleanup").run())
                .finished("cleanup")
                .exitedWith(42);
    }

    @Check(id = "exit/from-daemon", clause = EXIT_STARTS_SHUTDOWN)
    void daemonExits(Jvm jvm) {
        assertThat(jvm.launch(DaemonExits.class).release("cleanup").run())
                .finished("cleanup")
                .exitedWith(42);
    }

    @Check(id = "exit/from-initializer", clause = EXIT_STARTS_SHUTDOWN)
    void initializerExits(Jvm jvm) {
        assertThat(jvm.run(InitializerExits.class)).finished("cleanup").exitedWith(42);
    }

    @Check(id = "exit/from-handler", clause = EXIT_STARTS_SHUTDOWN)
    void handlerOfUncaughtExceptionExits(Jvm jvm) {
        assertThat(jvm.run(HandlerExits.class)).finished("cleanup").exitedWith(42);
    }

    @Check(id = "exit/after-main-threw", clause = EXIT_GIVES_STATUS)
    void exitOverridesMainsFailure(Jvm jvm) {
        assertThat(jvm.run(WorkerExitsAfterMainThrew.class)).finished("cleanup").exitedWith(0);
    }

    @Check(id = "exit/main-returns-meanwhile", clause = EXIT_GIVES_STATUS)
    void naturalEndDoesNotOvertakeExit(Jvm jvm) {
        Run run = jvm.launch(MainReturnsDuringExit.class)
                .await("main returns")
                .release("cleanup")
                .run();
        assertThat(run).finished("cleanup").exitedWith(42);
    }

    @Check(id = "exit/leaves-waiting-worker", clause = EXIT_AWAITS_NO_THREAD)
    void waitingWorkerIsNotAwaited(Jvm jvm) {
        assertThat(jvm.run(WorkerNeverEnds.class, EXIT))
                .finished("cleanup")
                .neverFinished("worker")
                .exitedWith(42);
    }

    @Check(id = "exit/leaves-spinning-worker", clause = EXIT_AWAITS_NO_THREAD)
    void spinningWorkerIsNotAwaited(Jvm jvm) {
        assertThat(jvm.run(WorkerSpins.class, EXIT))
                .finished("cleanup")
                .neverFinished("worker")
                .exitedWith(42);
    }

    @Check(
            id = "exit/no-finally-in-caller",
            clause = NOTHING_RUNS_AT_THE_END,
            under = {EXIT, HALT, TERM})
    void mainIsNotUnwound(Jvm jvm, Trigger trigger) {
        assertThat(jvm.run(CallerHasFinally.class, trigger))
                .neverRecorded("resource closed", "catch ran", "finally ran")
                .endedAsTriggered();
    }

    @Check(
            id = "exit/no-finally-in-others",
            clause = NOTHING_RUNS_AT_THE_END,
            under = {RETURN, EXIT, TERM})
    void bystanderIsNotUnwound(Jvm jvm, Trigger trigger) {
        Run run = jvm.launch(BystanderHasFinally.class)
                .endedBy(trigger)
                .release("cleanup")
                .run();
        assertThat(run)
                .finished("cleanup")
                .neverRecorded("finally ran", "handler ran")
                .endedAsTriggered();
    }

    @Check(id = "exit/interrupt-flag-set", clause = EXIT_AWAITS_HOOKS)
    void callerWasInterruptedBefore(Jvm jvm) {
        awaitsItsHook(jvm.launch(ExitWhileInterrupted.class));
    }

    @Check(id = "exit/caller-interrupted", clause = EXIT_AWAITS_HOOKS)
    void callerIsInterruptedMeanwhile(Jvm jvm) {
        awaitsItsHook(jvm.launch(CallerInterrupted.class));
    }

    @Check(id = "exit/caller-stopped", clause = CALLER_CAN_BE_STOPPED)
    void callerIsStopped(Jvm jvm) {
        jvm.observe(CallerStopped.class)
                .allow(
                        outcome(
                                        "stop unsupported",
                                        run -> run.recorded("stop unsupported").exitedWith(3))
                                .since("20"),
                        outcome("status lost", run -> run.exitedWith(1)).through("17"));
    }

    @Check(id = "exit/log-failure-reported", clause = LOG_FAILURE_IS_REPORTED)
    void failureToLogIsNotHidden(Jvm jvm) {
        assertThat(jvm.require(Capability.LOGGING)
                        .launch(LogsExit.class, "throws")
                        .endedBy(EXIT)
                        .awaitOrSkip("logged", "needs a JDK that logs exit")
                        .run())
                .printedError(Failing.MESSAGE);
    }

    @Check(id = "exit/tells-flight-recorder", clause = EXIT_IS_RECORDED)
    void recordingHasTheShutdownEvent(Jvm jvm) {
        Run run = jvm.require(Capability.FLIGHT_RECORDER)
                .launch(OneHook.class)
                .prepare(folder -> Files.writeString(folder.resolve("only.jfc"), ONLY_SHUTDOWN_EVENTS))
                .options(
                        "-Djava.io.tmpdir=.",
                        "-XX:StartFlightRecording=dumponexit=true,settings=./only.jfc,filename=exit.jfr")
                .heavy()
                .mayNotReachTrigger()
                .endedBy(EXIT)
                .awaitOrSkip("trigger", "the flight recorder does not start")
                .then(ExitChecks::lookForShutdownEvent)
                .run();
        assertThat(run).recorded("in the recording", true);
    }

    private static void lookForShutdownEvent(Child child) throws IOException {
        child.await(() -> false);
        Path recording = child.folder().resolve("exit.jfr");
        boolean found = Files.exists(recording)
                && Files.readString(recording, ISO_8859_1).contains("Shutdown requested from Java");
        child.record("in the recording", Boolean.toString(found));
    }

    private static void awaitsItsHook(Launch launch) {
        launch.release("cleanup")
                .observe()
                .allow(
                        outcome("hooks awaited", run -> run.finished("cleanup").exitedWith(42)),
                        defect(
                                "hooks abandoned",
                                run -> run.neverFinished("cleanup").exitedWith(42)));
    }
}
