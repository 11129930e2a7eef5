package dev.exeunt.checks.tools;

import static dev.exeunt.clauses.ToolClauses.ARCHIVE_AT_EXIT;
import static dev.exeunt.clauses.ToolClauses.ARCHIVE_FAILURE;
import static dev.exeunt.clauses.ToolClauses.ARCHIVE_MADE_IF_MISSING;
import static dev.exeunt.clauses.ToolClauses.HALT_LOSES_RECORDING;
import static dev.exeunt.clauses.ToolClauses.NATIVE_MEMORY_PRINTED;
import static dev.exeunt.clauses.ToolClauses.RECORDING_IS_DUMPED;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.HALT;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.fixtures.Trigger.TERM;
import static dev.exeunt.harness.Outcome.outcome;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.checks.launcher.Jars;
import dev.exeunt.fixtures.hooks.OneHook;
import dev.exeunt.fixtures.tools.SharesClasses;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Launch;
import dev.exeunt.harness.Run;
import dev.exeunt.harness.jdk.Capability;
import org.junit.jupiter.api.Order;

/** Recordings, class archives and statistics, which HotSpot writes on its way out. */
@Order(2)
public class DumpAtExitChecks {
    private static final String RECORDING = "recording.jfr";
    private static final String ARCHIVE = "classes.jsa";

    @Check(id = "tools/jfr-dump-on-term", clause = RECORDING_IS_DUMPED)
    void recordingIsDumped(Jvm jvm) {
        assertThat(recorded(jvm).endedBy(TERM).run())
                .shows("the recording is written", run -> size(run, RECORDING) > 0, "no recording")
                .finished("cleanup")
                .endedAsTriggered()
                .byConvention()
                .shows("the repository is removed", run -> run.files().size() == 1, "repository left");
    }

    @Check(id = "tools/jfr-lost-on-halt", clause = HALT_LOSES_RECORDING)
    void haltLosesRecording(Jvm jvm) {
        recorded(jvm)
                .endedBy(HALT)
                .observe()
                .always(run -> run.shows(
                                "the recording is empty", seen -> size(seen, RECORDING) == 0, "recording written")
                        .endedAsTriggered())
                .allow(
                        outcome(
                                        "emergency recording",
                                        run -> run.shows(
                                                "there is an emergency recording",
                                                DumpAtExitChecks::hasEmergencyRecording,
                                                "none"))
                                .through("11"),
                        outcome(
                                        "nothing recorded",
                                        run -> run.shows(
                                                "there is no other recording",
                                                seen -> !hasEmergencyRecording(seen),
                                                "emergency recording"))
                                .since("17"));
    }

    @Check(id = "tools/archive-at-exit", clause = ARCHIVE_AT_EXIT)
    void archiveIsWritten(Jvm jvm) {
        writesArchive(archiving(jvm, "-XX:ArchiveClassesAtExit=" + ARCHIVE).endedBy(RETURN));
    }

    @Check(id = "tools/archive-made-if-missing", clause = ARCHIVE_MADE_IF_MISSING)
    void missingArchiveIsMade(Jvm jvm) {
        writesArchive(archiving(jvm, "-XX:+AutoCreateSharedArchive")
                .options("-XX:SharedArchiveFile=" + ARCHIVE)
                .endedBy(EXIT));
    }

    @Check(id = "tools/archive-folder-missing", clause = ARCHIVE_FAILURE)
    void failedArchiveReplacesStatus(Jvm jvm) {
        assertThat(archiving(jvm, "-XX:ArchiveClassesAtExit=missing/" + ARCHIVE)
                        .endedBy(EXIT)
                        .run())
                .finished("cleanup")
                .exitedWith(1);
    }

    @Check(id = "tools/native-memory-printed", clause = NATIVE_MEMORY_PRINTED)
    void nativeMemoryIsPrinted(Jvm jvm) {
        Run run = jvm.launch(OneHook.class)
                .options(
                        "-XX:NativeMemoryTracking=summary", "-XX:+UnlockDiagnosticVMOptions", "-XX:+PrintNMTStatistics")
                .endedBy(EXIT)
                .run();
        assertThat(run)
                .shows(
                        "the heap's share is printed",
                        seen -> (seen.stdout() + seen.stderr()).contains("Java Heap"),
                        "nothing printed")
                .endedAsTriggered();
    }

    private static void writesArchive(Launch launch) {
        assertThat(launch.run())
                .shows("the archive is written", run -> size(run, ARCHIVE) > 0, "no archive")
                .finished("cleanup")
                .endedAsTriggered();
    }

    /** The recorder's repository goes in the temporary folder, and halt leaves it there. No events are needed. */
    private static Launch recorded(Jvm jvm) {
        return jvm.require(Capability.FLIGHT_RECORDER)
                .launch(OneHook.class)
                .options(
                        "-Djava.io.tmpdir=.",
                        "-XX:StartFlightRecording=dumponexit=true,settings=none,filename=" + RECORDING)
                .heavy();
    }

    /** Only classes from a jar can be archived. */
    private static Launch archiving(Jvm jvm, String flag) {
        return jvm.java("-cp", "app.jar", SharesClasses.class.getName())
                .options(flag)
                .prepare(Jars.of("app.jar", "", SharesClasses.class))
                .awaitOrSkip("trigger", "the JDK does not start with " + flag)
                .heavy();
    }

    private static boolean hasEmergencyRecording(Run run) {
        return run.files().keySet().stream().anyMatch(name -> name.matches("hs_\\w+\\.jfr"));
    }

    private static long size(Run run, String file) {
        return run.files().getOrDefault(file, 0L);
    }
}
