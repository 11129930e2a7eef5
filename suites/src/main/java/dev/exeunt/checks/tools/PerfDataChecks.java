package dev.exeunt.checks.tools;

import static dev.exeunt.clauses.ToolClauses.PERF_DATA_LEFT;
import static dev.exeunt.clauses.ToolClauses.PERF_DATA_REMOVED;
import static dev.exeunt.clauses.ToolClauses.PERF_DATA_SAVED;
import static dev.exeunt.fixtures.Trigger.EXIT;
import static dev.exeunt.fixtures.Trigger.HALT;
import static dev.exeunt.fixtures.Trigger.KILL;
import static dev.exeunt.fixtures.Trigger.RETURN;
import static dev.exeunt.fixtures.Trigger.TERM;
import static dev.exeunt.harness.RunAssert.assertThat;

import dev.exeunt.checks.Check;
import dev.exeunt.checks.process.Namespace;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.fixtures.tools.HasPerfData;
import dev.exeunt.harness.Child;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Launch;
import dev.exeunt.harness.Run;
import dev.exeunt.harness.RunAssert;
import dev.exeunt.harness.jdk.Capability;

public class PerfDataChecks {
    /**
     * Every JVM that starts removes the files of dead ones. So that none can remove this child's, the child sees its own
     * working folder in place of the shared one.
     */
    private static final String IN_PRIVATE =
            "chmod 700 . && mount -n --bind . \"/tmp/hsperfdata_$(id -un)\" && exec \"$@\"";

    @Check(
            id = "tools/perf-data-removed",
            clause = PERF_DATA_REMOVED,
            under = {RETURN, EXIT, HALT, TERM})
    void fileIsRemoved(Jvm jvm, Trigger trigger) {
        assertThat(withPerfData(jvm).endedBy(trigger).run())
                .shows("the perf-data file is gone", run -> !run.perfDataLeft(), "perf-data file left")
                .endedAsTriggered();
    }

    @Check(id = "tools/perf-data-left-on-kill", clause = PERF_DATA_LEFT)
    void killLeavesFile(Jvm jvm) {
        leavesFile(jvm, withPerfData(jvm).endedBy(KILL)).exitedWith(KILL.status());
    }

    @Check(id = "tools/perf-data-left-with-xrs", clause = PERF_DATA_LEFT)
    void unhandledTermLeavesFile(Jvm jvm) {
        leavesFile(jvm, withPerfData(jvm).options("-Xrs").endedBy(TERM)).exitedWith(TERM.status());
    }

    @Check(id = "tools/perf-data-left-by-exit-flag", clause = PERF_DATA_LEFT)
    void exitFlagLeavesFile(Jvm jvm) {
        leavesFile(
                        jvm,
                        withPerfData(jvm, "array-size")
                                .options("-XX:+ExitOnOutOfMemoryError")
                                .assuming("-XX:-CrashOnOutOfMemoryError"))
                .exitedWith(3);
    }

    @Check(id = "tools/perf-data-saved", clause = PERF_DATA_SAVED)
    void countersAreSaved(Jvm jvm) {
        assertThat(withPerfData(jvm)
                        .options("-XX:+PerfDataSaveToFile")
                        .endedBy(EXIT)
                        .run())
                .shows("hsperfdata_<pid> is written", run -> leftFileLike(run, "hsperfdata_\\d+"), "counters not saved")
                .endedAsTriggered();
    }

    private static Launch withPerfData(Jvm jvm, String... arguments) {
        return jvm.require(Capability.HOTSPOT, Capability.LINUX)
                .launch(HasPerfData.class, arguments)
                .await("ready")
                .then(Child::jvm) // so that the harness knows whose file to look for
                .open("main");
    }

    private static RunAssert leavesFile(Jvm jvm, Launch launch) {
        return assertThat(Namespace.enter(jvm, launch, "--mount", "/bin/sh", "-c", IN_PRIVATE, "sh")
                        .run())
                .shows("the perf-data file is left", run -> leftFileLike(run, "\\d+"), "perf-data file gone");
    }

    private static boolean leftFileLike(Run run, String pattern) {
        return run.files().keySet().stream().anyMatch(name -> name.matches(pattern));
    }
}
