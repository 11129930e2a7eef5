package dev.exeunt.checks.launcher;

import static dev.exeunt.clauses.LauncherClauses.INITIALIZER_ENDS_ONE_THREAD;
import static dev.exeunt.clauses.LauncherClauses.INITIALIZER_IS_REPORTED;
import static dev.exeunt.clauses.LauncherClauses.LAUNCH_FAILURE_STATUS;
import static dev.exeunt.harness.Outcome.outcome;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.fixtures.hooks.OneHook;
import dev.exeunt.fixtures.launcher.InitializerThrows;
import dev.exeunt.fixtures.launcher.NoMainMethod;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Launch;
import dev.exeunt.harness.RunAssert;
import java.nio.file.Files;

/** Diagnostics are translated, so the checks look only for the names in them. */
public class FailedLaunchChecks {
    private static final String JAR = "app.jar";

    @Check(id = "launcher/unknown-option", clause = LAUNCH_FAILURE_STATUS)
    void unknownOption(Jvm jvm) {
        refused(jvm.launch(OneHook.class).options("--no-such-option"), "--no-such-option");
    }

    @Check(id = "launcher/bad-option-value", clause = LAUNCH_FAILURE_STATUS)
    void badOptionValue(Jvm jvm) {
        refused(jvm.launch(OneHook.class).options("-Xmxplenty"), "-Xmx");
    }

    @Check(id = "launcher/missing-class", clause = LAUNCH_FAILURE_STATUS)
    void missingClass(Jvm jvm) {
        refused(jvm.java("-cp", ".", "NoSuchClass"), "NoSuchClass");
    }

    @Check(id = "launcher/missing-main", clause = LAUNCH_FAILURE_STATUS)
    void missingMain(Jvm jvm) {
        refused(jvm.launch(NoMainMethod.class), "NoMainMethod").neverRecorded("initialized");
    }

    @Check(id = "launcher/missing-jar", clause = LAUNCH_FAILURE_STATUS)
    void missingJar(Jvm jvm) {
        refused(jvm.java("-jar", JAR), JAR);
    }

    @Check(id = "launcher/damaged-jar", clause = LAUNCH_FAILURE_STATUS)
    void damagedJar(Jvm jvm) {
        refused(jvm.java("-jar", JAR).prepare(folder -> Files.writeString(folder.resolve(JAR), "not a zip file")), JAR);
    }

    @Check(id = "launcher/jar-without-main-class", clause = LAUNCH_FAILURE_STATUS)
    void jarWithoutMainClass(Jvm jvm) {
        refused(jvm.java("-jar", JAR).prepare(Jars.of(JAR, "", OneHook.class)), JAR);
    }

    @Check(id = "launcher/initializer-throws", clause = INITIALIZER_ENDS_ONE_THREAD)
    void failedInitializerEndsOnlyMain(Jvm jvm) {
        assertThat(jvm.launch(InitializerThrows.class)
                        .await("trigger")
                        .release("worker")
                        .run())
                .neverRecorded("main ran")
                .inOrder("worker finished", "cleanup started")
                .finished("cleanup")
                .byConvention()
                .exitedWith(1);
    }

    @Check(id = "launcher/initializer-reported", clause = INITIALIZER_IS_REPORTED)
    void failedInitializerIsReported(Jvm jvm) {
        jvm.launch(InitializerThrows.class)
                .open("worker")
                .observe()
                .always(run -> run.exitedWith(1))
                .allow(
                        outcome(
                                        "stack trace",
                                        run -> run.printedError("ExceptionInInitializerError")
                                                .printedError("main gave up"))
                                .through("21")
                                .since("23"),
                        outcome("no stack trace", run -> run.neverPrinted("main gave up"))
                                .on("22.0.1"));
    }

    private static RunAssert refused(Launch launch, String culprit) {
        return assertThat(launch.mayNotReachTrigger().run())
                .neverRecorded("trigger")
                .exitedWithError()
                .byConvention()
                .printedError(culprit)
                .exitedWith(1);
    }
}
