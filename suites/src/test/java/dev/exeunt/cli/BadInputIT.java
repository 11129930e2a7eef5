package dev.exeunt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadInputIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run --jdk /no/such/jdk              | /no/such/jdk: no such file or folder
            run --jdk /etc                      | not a JDK
            run --only hoks                     | Did you mean "hooks"?
            run --exclude nothing/here          | matches no check
            run --only halt --exclude halt      | leaves no check
            run --out /proc/nowhere             | /proc/nowhere
            run --baseline missing.yaml         | missing.yaml
            run --shard 3/2                     | I from 1 to N
            run --jobs 0                        | --jobs must be
            run --timeout-factor NaN            | --timeout-factor must be
            run --variant -Xint                 | variant
            run --variant a=-Xint --variant a=  | given twice
            stress --time soon                  | not a time
            stress --only halt                  | is a race
            explain exit/run-hooks              | Did you mean "exit/runs-hooks"?
            explain exit/in-hook                | list --only 'exit/in-hook-*'
            explain halt                        | list --only halt
            observe -jar app.jar                | goes after --
            frobnicate                          | frobnicate
            """)
    void isRefusedBeforeAnyCheckRuns(String arguments, String message) throws Exception {
        assertRefused(new Cli(folder).with("TEST_JDK_HOME", Cli.JDK).run(arguments.split(" +", -1)), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kill -s SEGV $$                                          | status 139
            exit 0                                                   | instead of running a small program
            exec sleep 600                                           | it hung
            echo java.lang.UnsupportedClassVersionError >&2; exit 1  | older than 8
            """)
    void brokenJavaIsRefused(String body, String message) throws Exception {
        Cli cli = new Cli(folder);
        assertRefused(cli.run("run", "--timeout-factor", "0.1", "--jdk", cli.script("broken/java", body)), message);
    }

    @Test
    void wrapperWithWindowsLineEndingsIsNamed() throws Exception {
        Cli cli = new Cli(folder);
        Path script = Path.of(cli.script("crlf/java", "exec \"$JAVA\" \"$@\""));
        Files.writeString(script, Files.readString(script).replace("\n", "\r\n"));

        assertRefused(cli.run("run", "--jdk", script.toString()), "Windows line endings");
    }

    @Test
    void tildeThatTheShellLeftIsTheHome() throws Exception {
        Cli cli = new Cli(folder).with("HOME", folder + "/home");

        cli.run("run", "--jdk", Cli.JDK, "--only", "exit/runs-hooks", "--out=~/reports");

        assertThat(folder.resolve("home/reports/results.json")).exists();
        assertThat(folder.resolve("~")).doesNotExist();
    }

    @Test
    void brokenJdkThatWasOnlyFoundIsNamedAndLeftOut() throws Exception {
        Cli cli = new Cli(folder)
                .with("HOME", folder.toString())
                .with("TEST_JDK_HOME", "")
                .with("JAVA_HOME", Cli.JDK);
        cli.script(".jdks/broken/bin/java", "exit 9");

        Cli.Ended ended = cli.run("jdks");

        assertThat(ended.status()).isZero();
        assertThat(ended.err()).contains("left out", ".jdks/broken", "status 9");
        assertThat(ended.out()).contains(Cli.JDK).doesNotContain("broken");
    }

    private void assertRefused(Cli.Ended ended, String message) throws IOException {
        assertThat(ended.err()).contains(message).doesNotContain("\tat ");
        assertThat(ended.status()).isEqualTo(2);
        assertThat(folder.resolve("exeunt-results")).doesNotExist();
        assertThat(new Cli(folder).temp()).isEmptyDirectory();
    }
}
