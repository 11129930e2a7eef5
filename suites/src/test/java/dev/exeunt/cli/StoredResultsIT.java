package dev.exeunt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.zeroturnaround.exec.ProcessExecutor;
import org.zeroturnaround.exec.ProcessResult;

/** {@code report}, {@code diff} and {@code baseline} through the packaged jar, on results from this very JDK. */
class StoredResultsIT {
    private static final String JDK = System.getProperty("java.home");

    /** OpenJDK fails the first, which only the built-in baseline hides. */
    private static final String CHECKS = "hooks/one-cannot-start,hooks/awaited-on-term,races/exit-against-exit";

    @TempDir
    static Path dir;

    private static String exeunt(int status, String... arguments) throws Exception {
        List<String> command = new ArrayList<>(
                List.of(JDK + "/bin/java", "-XX:TieredStopAtLevel=1", "-jar", System.getProperty("exeunt.jar")));
        command.addAll(List.of(arguments));
        ProcessResult result = new ProcessExecutor(command)
                .directory(dir.toFile())
                .readOutput(true)
                .execute();
        assertThat(result.getExitValue()).as(result.outputUTF8()).isEqualTo(status);
        return result.outputUTF8();
    }

    private static void run(int status, String... options) throws Exception {
        exeunt(
                status,
                Stream.concat(Stream.of("run", "--jdk", JDK, "--only", CHECKS), Stream.of(options))
                        .toArray(String[]::new));
    }

    @BeforeAll
    static void runWhole() throws Exception {
        run(0, "--out", "whole");
    }

    @Test
    void shardsMergeIntoWhatOneRunGives() throws Exception {
        run(0, "--shard", "1/2", "--out", "shards/1");
        assertThat(exeunt(3, "report", "shards", "--out", "merged")).contains("Shard 2/2 is missing", "INCOMPLETE");
        assertThat(exeunt(1, "diff", "whole", "merged")).contains("Checks gone (1)", "New: Shard 2/2 is missing");

        run(0, "--shard", "2/2", "--out", "shards/2");
        exeunt(0, "report", "shards", "--out", "merged");
        assertThat(exeunt(0, "diff", "whole", "merged/results.json")).contains("No differences");
        assertThat(dir.resolve("merged").toFile().list())
                .containsExactlyInAnyOrder(dir.resolve("whole").toFile().list());
    }

    @Test
    void aWrittenBaselineTurnsAFailingRunClean() throws Exception {
        run(1, "--no-builtin-baseline", "--out", "failing");
        assertThat(exeunt(1, "report", "failing", "--out", "again")).contains("FAIL hooks/one-cannot-start");

        Files.writeString(dir.resolve("accepted.yaml"), exeunt(0, "baseline", "failing"));
        run(0, "--no-builtin-baseline", "--baseline", "accepted.yaml", "--out", "accepted");
    }

    @Test
    void badResultsGetOneLineAndLeaveNoFolder() throws Exception {
        Files.write(dir.resolve("cut.json"), Arrays.copyOf(Files.readAllBytes(dir.resolve("whole/results.json")), 900));

        assertThat(exeunt(2, "report", "cut.json", "--out", "never"))
                .hasLineCount(1)
                .contains("cut.json is truncated");
        assertThat(dir.resolve("never")).doesNotExist();
        assertThat(exeunt(2, "diff", "whole", "whole", "--pair", "a=b"))
                .hasLineCount(1)
                .contains("no target \"a\"");
        assertThat(exeunt(2, "baseline", "absent")).hasLineCount(1).contains("absent: no such file");
    }
}
