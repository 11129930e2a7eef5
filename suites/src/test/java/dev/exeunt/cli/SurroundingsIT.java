package dev.exeunt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.Verdict;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The machine and the way Exeunt was started must not change a verdict. */
class SurroundingsIT {
    private static final String SIGNAL_CHECKS = "signals/runs-hooks-on-*,signals/xrs-quit-kills,exit/runs-hooks";

    @TempDir
    Path folder;

    @Test
    void inheritedIgnoredSignalsAreReset() throws Exception {
        Cli cli = new Cli(folder).through("sh", "-c", "trap '' HUP INT QUIT; exec \"$@\"", "sh");

        assertThat(run(cli, Cli.JDK)).containsOnly(Verdict.PASS);
    }

    @Test
    void withoutHelperProgramsIgnoredSignalsSkip() throws Exception {
        Cli cli = new Cli(folder)
                .through("/bin/sh", "-c", "trap '' HUP; exec \"$@\"", "sh")
                .with("PATH", "/nowhere");

        assertThat(run(cli, Cli.JDK)).containsOnly(Verdict.PASS, Verdict.SKIP);
        assertThat(cli.results().results())
                .filteredOn(result -> result.check().endsWith("hup"))
                .singleElement()
                .matches(result ->
                        result.verdict() == Verdict.SKIP && result.actual().contains("inherit HUP"));
        assertThat(cli.temp()).isEmptyDirectory();
    }

    @Test
    void optionsInTheEnvironmentDoNotReachChildren() throws Exception {
        Cli cli = new Cli(folder)
                .with("JAVA_TOOL_OPTIONS", "-Xrs -Duser.language=tr -Duser.country=TR")
                .with("LC_ALL", "C");

        assertThat(run(cli, Cli.JDK)).containsOnly(Verdict.PASS);
        assertThat(Files.readString(folder.resolve("stderr"))).containsOnlyOnce("do not get JAVA_TOOL_OPTIONS");
    }

    @Test
    void signalsReachTheJvmBehindAWrapper() throws Exception {
        Cli cli = new Cli(folder);

        assertThat(run(cli, cli.script("a=b c/java", "\"$JAVA\" \"$@\"; exit $?")))
                .containsOnly(Verdict.PASS);
    }

    @Test
    void signalsReachAJvmThatIsNotCalledJava() throws Exception {
        Cli cli = new Cli(folder);
        Path home = Files.createDirectories(folder.resolve("renamed/bin")).getParent();
        Files.createSymbolicLink(home.resolve("lib"), Path.of(Cli.JDK, "lib"));
        Path launcher = Files.copy(Path.of(Cli.JAVA), home.resolve("bin/emulator"));

        assertThat(run(cli, cli.script("wrapper/jdk", "'" + launcher + "' \"$@\"; exit $?")))
                .containsOnly(Verdict.PASS);
    }

    @Test
    void slowTargetGetsTheSameVerdicts() throws Exception {
        Cli cli = new Cli(folder);

        assertThat(run(cli, cli.script("slow/java", "sleep 1; exec \"$JAVA\" -Xint -Xshare:off \"$@\"")))
                .containsOnly(Verdict.PASS);
    }

    @Test
    void floodOfOutputIsCut() throws Exception {
        Cli cli = new Cli(folder);

        assertThat(run(cli, cli.script("loud/java", "yes flood & exec \"$JAVA\" \"$@\"")))
                .containsOnly(Verdict.PASS);
        assertThat(Files.size(folder.resolve("exeunt-results/results.json"))).isLessThan(100_000);
    }

    @Test
    void targetThatHangsAtEveryEndFails() throws Exception {
        Cli cli = new Cli(folder);
        String hanging = cli.script("hanging/java", "\"$JAVA\" \"$@\"; exec sleep 600");

        assertThat(cli.run("run", "--jdk", hanging, "--only", "halt", "--timeout-factor", "0.2")
                        .status())
                .isOne();
        assertThat(cli.results().results()).extracting(Result::outcome).containsOnly("hang");
    }

    private static List<Verdict> run(Cli cli, String jdk) throws Exception {
        Cli.Ended ended = cli.run("run", "--jdk", jdk, "--only", SIGNAL_CHECKS);
        assertThat(ended.status()).as(ended.out() + ended.err()).isZero();
        return RunIT.verdicts(cli);
    }
}
