package dev.exeunt.checks.launcher;

import static dev.exeunt.clauses.LauncherClauses.ANY_LAUNCH_MODE;
import static dev.exeunt.clauses.LauncherClauses.CONSTRUCTOR_FAILS_ONCE;
import static dev.exeunt.clauses.LauncherClauses.SOURCE_ERRORS;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.fixtures.Trigger.THROW;
import static dev.exeunt.harness.Outcome.outcome;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.hooks.OneHook;
import dev.exeunt.fixtures.launcher.ConstructorThrows;
import dev.exeunt.fixtures.launcher.InstanceMain;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Launch;
import dev.exeunt.harness.Run;
import dev.exeunt.harness.jdk.Capability;
import java.nio.file.Files;
import org.junit.jupiter.api.Order;

@Order(2)
public class LaunchModeChecks {
    // The hook's class is first loaded during shutdown, from the compiler's memory.
    private static final String THROWING_SOURCE = """
            class Program extends Thread {
                public static void main(String[] args) {
                    Runtime.getRuntime().addShutdownHook(new Program());
                    throw new IllegalStateException("main gave up");
                }

                public void run() {
                    Late.report();
                }
            }

            class Late {
                static void report() {
                    System.out.println("the hook ran");
                }
            }
            """;

    @Check(
            id = "launcher/jar",
            clause = ANY_LAUNCH_MODE,
            under = {RETURN, THROW, EXIT})
    void jarRunsHooks(Jvm jvm, Trigger trigger) {
        Run run = jvm.java("-jar", "app.jar")
                .prepare(Jars.of("app.jar", "Main-Class: " + OneHook.class.getName(), OneHook.class))
                .endedBy(trigger)
                .run();
        assertThat(run).finished("cleanup").endedAsTriggered();
    }

    @Check(id = "launcher/source-throws", clause = ANY_LAUNCH_MODE)
    void sourceProgramRunsHooks(Jvm jvm) {
        assertThat(runSource(jvm, THROWING_SOURCE))
                .printed("the hook ran")
                .byConvention()
                .printedError("IllegalStateException: main gave up")
                .exitedWith(1);
    }

    @Check(id = "launcher/source-has-errors", clause = SOURCE_ERRORS)
    void brokenSourceIsRefused(Jvm jvm) {
        assertThat(runSource(jvm, "class Program {"))
                .exitedWithError()
                .shows("standard error has a message", run -> !run.stderr().isBlank(), "no message")
                .byConvention()
                .printedError("Program.java:1")
                .exitedWith(1);
    }

    @Check(
            id = "launcher/instance-main",
            clause = ANY_LAUNCH_MODE,
            under = {RETURN, THROW})
    void instanceMainRunsHooks(Jvm jvm, Trigger trigger) {
        assertThat(instanceMain(jvm, InstanceMain.class).endedBy(trigger).run())
                .finished("cleanup")
                .endedAsTriggered();
    }

    @Check(id = "launcher/constructor-throws", clause = CONSTRUCTOR_FAILS_ONCE)
    void failedConstructorEndsLaunch(Jvm jvm) {
        instanceMain(jvm, ConstructorThrows.class)
                .observe()
                .always(run -> run.neverRecorded("main ran").finished("cleanup").exitedWith(1))
                .allow(
                        outcome(
                                        "constructed once",
                                        run -> run.neverRecorded("constructed again")
                                                .printedError("main gave up"))
                                .on("21")
                                .since("23"),
                        outcome("constructed twice", run -> run.recorded("constructed again"))
                                .on("22.0.1"));
    }

    private static Run runSource(Jvm jvm, String source) {
        return jvm.require(Capability.SOURCE_LAUNCHER)
                .java("Program.java")
                .prepare(folder -> Files.writeString(folder.resolve("Program.java"), source))
                .heavy()
                .run();
    }

    private static Launch instanceMain(Jvm jvm, Class<?> fixture) {
        return jvm.launch(fixture)
                .options("--enable-preview")
                .mayNotReachTrigger()
                .awaitOrSkip("constructed", "needs instance main methods");
    }
}
