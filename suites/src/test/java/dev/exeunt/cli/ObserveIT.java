package dev.exeunt.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.zeroturnaround.exec.StartedProcess;

/** {@code exeunt observe} through the packaged jar. */
class ObserveIT {
    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void writeProgram() throws IOException {
        cli = new Cli(folder);
        Files.writeString(folder.resolve("Repro.java"), """
                class Repro { public static void main(String[] args) throws Exception {
                    java.io.File lock = new java.io.File("lock");
                    if (!lock.createNewFile()) System.exit(99);
                    Runtime.getRuntime().addShutdownHook(new Thread(lock::delete, "unlock"));
                    System.out.println("up " + String.join("|", args));
                    Thread.sleep(Long.MAX_VALUE);
                } }""");
    }

    private Cli.Ended observe(String... arguments) throws Exception {
        return cli.run(Stream.concat(Stream.of("observe", "--jdk", Cli.JDK), Stream.of(arguments))
                .toArray(String[]::new));
    }

    @Test
    void targetsTakeTurnsAndTheirAgreementIsClean() throws Exception {
        Cli.Ended ended = observe(
                "--variant",
                "a=",
                "--variant",
                "b=-Xint",
                "--signal",
                "15",
                "--after-line",
                "^up",
                "--after",
                "300ms",
                "--within",
                "1m",
                "--",
                "Repro.java",
                "--within",
                "--",
                "@Repro.java",
                "a 'b'",
                "--help");

        assertThat(ended.status()).as("%s", ended).isZero();
        assertThat(ended.out()).contains("PASS status 143; finished: unlock", "registered at Repro.main(Repro.java:4)");
        assertThat(folder.resolve("exeunt-results/index.html")).exists();
        assertThat(cli.results().results()).hasSize(2).allSatisfy(result -> {
            assertThat(result.runs().get(0).stdout()).isEqualTo("up --within|--|@Repro.java|a 'b'|--help\n");
            assertThat(result.repeat())
                    .contains("--signal=15 '--after-line=^up' --after=300ms --within=1m", " -- Repro.java --within");
        });
    }

    @Test
    void programThatDiesPassesAndShowsWhy() throws Exception {
        Files.writeString(
                folder.resolve("Dies.java"),
                "class Dies { public static void main(String[] a) throws Exception { Class.forName(\"no.Driver\"); } }");

        Cli.Ended ended = observe("--", "Dies.java");

        assertThat(ended.status()).isZero();
        assertThat(ended.out()).contains("PASS status 1", "ClassNotFoundException: no.Driver");
    }

    @Test
    void disagreementIsStatusOne() throws Exception {
        Cli.Ended ended = observe("--variant", "a=", "--variant", "b=-Xrs", "--after-line", "^up", "--", "Repro.java");

        assertThat(ended.status()).as("%s", ended).isEqualTo(1);
        assertThat(ended.out()).contains("DIFFERS", "no shutdown sequence");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            --                              | name a program
            -- java -jar app.jar            | leave out 'java'
            -- Gone.java                    | Gone.java: no such file
            -- Bad.java                     | Bad.java:1: error:
            -- -jar gone.jar                | Unable to access jarfile gone.jar
            --after-line ( -- Repro.java    | --after-line '(' is not a regular expression: Unclosed group
            --signal NOPE -- Repro.java     | 'NOPE' is not one of the signals
            --after-port 0 -- Repro.java    | --after-port must be from 1 to 65535
            """)
    void badInputIsStatusTwoAndWritesNothing(String arguments, String message) throws Exception {
        Files.writeString(folder.resolve("Bad.java"), "class Bad { nonsense }");

        Cli.Ended ended = observe(arguments.split(" "));

        assertThat(ended.status()).as("%s", ended).isEqualTo(2);
        assertThat(ended.err()).contains(message).doesNotContain("\tat ");
        assertThat(folder.resolve("exeunt-results/results.json")).doesNotExist();
    }

    @Test
    void aPortThatIsAlreadyOpenIsRefused() throws Exception {
        try (ServerSocket taken = new ServerSocket(0, 9, InetAddress.getLoopbackAddress())) {
            Cli.Ended ended = observe("--after-port", Integer.toString(taken.getLocalPort()), "--", "Repro.java");

            assertThat(ended.status()).isEqualTo(2);
            assertThat(ended.err()).contains("is open before the program has started");
        }
    }

    @Test
    void stoppingExeuntEndsTheProgramAndMarksTheResults() throws Exception {
        StartedProcess exeunt = cli.start("observe", "--jdk", Cli.JDK, "--timeout", "5m", "--", "Repro.java");
        await().atMost(Duration.ofMinutes(2)).until(() -> Files.exists(folder.resolve("lock")));
        List<ProcessHandle> programs = exeunt.getProcess()
                .descendants()
                .filter(child -> child.info().commandLine().orElse("").endsWith(" Repro"))
                .toList();

        exeunt.getProcess().toHandle().destroy();

        assertThat(cli.await(exeunt).status()).isEqualTo(143);
        assertThat(programs).hasSize(1).noneMatch(ProcessHandle::isAlive);
        assertThat(cli.results().complete()).isFalse();
        assertThat(cli.temp()).isEmptyDirectory();
    }
}
