package dev.exeunt.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.exeunt.reports.model.Verdict;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.zeroturnaround.exec.ProcessExecutor;
import org.zeroturnaround.exec.StartedProcess;

/** What is left when Exeunt, or one of its children, is ended from outside. */
class OwnShutdownIT {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"TERM, 143", "INT, 130"})
    void signalEndsChildrenAndKeepsWhatIsDone(String signal, int status) throws Exception {
        Cli cli = new Cli(folder).through("env", "--default-signal");
        StartedProcess exeunt = startWithStoppedChild(cli);
        List<ProcessHandle> children = exeunt.getProcess().descendants().toList();

        kill(signal, exeunt.getProcess().toHandle());

        assertThat(cli.await(exeunt).status()).isEqualTo(status);
        assertThat(cli.results().complete()).isFalse();
        assertThat(RunIT.verdicts(cli)).isEmpty();
        assertNothingIsLeft(cli, children);
    }

    @Test
    void killLeavesNoChildAndEarlierResultsWhole() throws Exception {
        Cli cli = new Cli(folder);
        cli.run("run", "--jdk", Cli.JDK, "--only", "exit/runs-hooks");
        StartedProcess exeunt = startWithStoppedChild(cli);
        List<ProcessHandle> children = exeunt.getProcess().descendants().toList();

        exeunt.getProcess().destroyForcibly();

        assertNothingIsLeft(cli, children);
        assertThat(RunIT.verdicts(cli)).containsExactly(Verdict.PASS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"KILL", "TERM"})
    void childEndedFromOutsideIsAnError(String signal) throws Exception {
        Cli cli = new Cli(folder);
        StartedProcess exeunt = cli.start("run", "--jdk", Cli.JDK, "--only", "threads/no-time-limit");

        kill(signal, waitingChild(cli, exeunt));

        assertThat(cli.await(exeunt).status()).isEqualTo(3);
        assertThat(cli.results().results().get(0).actual()).contains("from outside", signal);
    }

    /** The child sits behind a wrapper, and cannot notice anything by itself. */
    private static StartedProcess startWithStoppedChild(Cli cli) throws Exception {
        String wrapper = cli.script("wrapper/jdk", "\"$JAVA\" \"$@\"; exit $?");
        StartedProcess exeunt =
                cli.start("run", "--jdk", wrapper, "--only", "threads/no-time-limit", "--timeout-factor", "100");
        kill("STOP", waitingChild(cli, exeunt));
        return exeunt;
    }

    private static ProcessHandle waitingChild(Cli cli, StartedProcess exeunt) {
        await().atMost(PATIENCE).ignoreExceptions().until(() -> {
            try (Stream<Path> files = Files.find(
                    cli.temp(), 2, (file, attributes) -> file.toString().endsWith(".events"))) {
                return Files.readString(files.findFirst().orElseThrow()).contains("worker started");
            }
        });
        return exeunt.getProcess()
                .descendants()
                .filter(process -> process.info().command().orElse("").endsWith("/java"))
                .findFirst()
                .orElseThrow();
    }

    private static void kill(String signal, ProcessHandle process) throws Exception {
        new ProcessExecutor("sh", "-c", "kill -s " + signal + " " + process.pid())
                .exitValueNormal()
                .execute();
    }

    private static void assertNothingIsLeft(Cli cli, List<ProcessHandle> children) {
        assertThat(children).hasSizeGreaterThan(1);
        await().atMost(PATIENCE).untilAsserted(() -> {
            // An orphan that no one has reaped yet is still listed, but has no command.
            assertThat(children)
                    .noneMatch(
                            child -> child.isAlive() && child.info().command().isPresent());
            assertThat(cli.temp()).isEmptyDirectory();
        });
    }
}
