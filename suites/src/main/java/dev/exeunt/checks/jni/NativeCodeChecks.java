package dev.exeunt.checks.jni;

import static dev.exeunt.clauses.NativeClauses.CRASH_IS_REPORTED;
import static dev.exeunt.clauses.NativeClauses.C_EXIT_BYPASSES_JVM;
import static dev.exeunt.clauses.NativeClauses.UPCALL_THREAD_AT_EXIT;
import static dev.exeunt.clauses.RaceClauses.BUSY_DAEMONS_DO_NO_HARM;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.harness.Outcome.outcome;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.jni.DaemonsDwellInC;
import dev.exeunt.fixtures.jni.NativeCodeCrashes;
import dev.exeunt.fixtures.jni.NativeCodeExits;
import dev.exeunt.fixtures.jni.UpcallThreadJoinedAtExit;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Launch;
import dev.exeunt.harness.Run;
import dev.exeunt.harness.RunAssert;
import dev.exeunt.harness.jdk.Capability;
import java.time.Duration;
import org.junit.jupiter.api.Order;

/** Native methods that end the process, or are in the way of its end. */
@Order(2)
public class NativeCodeChecks {
    private static final Duration DEADLOCKED = Duration.ofMillis(700);

    @Check(id = "native/crash", clause = CRASH_IS_REPORTED)
    void crashIsReported(Jvm jvm) {
        Run run = watched(jvm, NativeCodeCrashes.class)
                .options("-XX:OnError=echo >command-ran")
                .assuming("-XX:ErrorFile=./hs_err_pid%p.log", "-XX:-SuppressFatalErrorMessage")
                .heavy()
                .run();
        assertThat(run)
                .shows("an error file is written", Run::crashed, "no error file")
                .left("command-ran")
                .byConvention()
                .neverStarted("cleanup")
                .neverStarted("VMDeath")
                .neverRecorded("returned", "atexit")
                .exitedWithError();
    }

    // The compilers are left to finish first: C's exit runs the VM's own destructors under them.
    @Check(id = "native/c-exit", clause = C_EXIT_BYPASSES_JVM)
    void exitInCSkipsHooks(Jvm jvm) {
        assertThat(watched(jvm, NativeCodeExits.class).release("main").run())
                .recorded("atexit")
                .neverStarted("cleanup")
                .neverStarted("VMDeath")
                .exitedWith(9);
    }

    // The hang is a bug that any update may fix, so an end is allowed everywhere.
    @Check(id = "native/atexit-joins-upcall-thread", clause = UPCALL_THREAD_AT_EXIT)
    void upcallThreadMayBlockAtexit(Jvm jvm) {
        Library.METHODS
                .launch(jvm.require(Capability.FOREIGN_FUNCTIONS), UpcallThreadJoinedAtExit.class)
                .options("--enable-native-access=ALL-UNNAMED")
                .heavy()
                .endedBy(EXIT)
                .await("joining")
                .untilQuietFor(DEADLOCKED)
                .observe()
                .always(run -> run.inOrder("upcall", "cleanup finished", "joining"))
                .allow(
                        outcome("ends", run -> run.recorded("joined").endedAsTriggered()),
                        outcome("never ends", run -> run.neverRecorded("joined").stayed())
                                .since("21"));
    }

    @Check(id = "races/daemons-in-jni", clause = BUSY_DAEMONS_DO_NO_HARM)
    void daemonsAreInOwnNativeCode(Jvm jvm) {
        Library.METHODS
                .launch(jvm, DaemonsDwellInC.class)
                .endedBy(RETURN)
                .sample()
                .always(run -> run.finished("cleanup"))
                .allow(outcome("clean end", RunAssert::endedAsTriggered));
    }

    private static Launch watched(Jvm jvm, Class<?> fixture) {
        return Library.WATCHER.load(jvm, Library.METHODS.launch(jvm, fixture), "");
    }
}
