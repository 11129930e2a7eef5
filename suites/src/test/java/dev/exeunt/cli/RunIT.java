package dev.exeunt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.exeunt.checks.Catalogue;
import dev.exeunt.reports.Selector;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.Verdict;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.zeroturnaround.exec.ProcessExecutor;

class RunIT {
    @TempDir
    Path folder;

    @Test
    void healthyJdkPassesTheWholeCatalogueAndLeavesNothing() throws Exception {
        Cli cli = new Cli(folder);
        Files.createDirectories(folder.resolve("exeunt-results"));
        Files.writeString(folder.resolve("exeunt-results/mine.txt"), "kept");

        Cli.Ended ended = cli.run("run", "--jdk", Cli.JDK);

        assertThat(ended.status()).as(ended.out()).isZero();
        assertThat(cli.results().complete()).isTrue();
        assertThat(cli.results().results()).extracting(Result::check).containsExactlyElementsOf(Catalogue.ids());
        assertThat(folder.resolve("exeunt-results").toFile().list())
                .containsExactlyInAnyOrder("results.json", "junit.xml", "summary.md", "index.html", "mine.txt");
        assertThat(cli.temp()).isEmptyDirectory();
        assertThat(ended.out()).doesNotContain("\033", "\r");
    }

    @Test
    void failureIsExplainedAndItsCommandRepeatsIt() throws Exception {
        Cli cli = new Cli(folder);
        String faulty = cli.script("it's a JDK/java", "exec \"$JAVA\" -Xrs \"$@\"");

        Cli.Ended ended = cli.run("run", "--jdk", faulty, "--only", "hooks/each-runs-once-on-*");

        assertThat(ended.status()).isOne();
        assertThat(verdicts(cli)).containsExactly(Verdict.PASS, Verdict.PASS, Verdict.FAIL);
        Result failure = cli.results().results().get(2);
        assertThat(ended.out()).contains(failure.expected(), failure.actual(), "sent TERM", failure.repeat());
        assertThat(new ProcessExecutor("sh", "-c", failure.repeat())
                        .directory(folder.toFile())
                        .environment("PATH", Cli.JDK + "/bin:" + System.getenv("PATH"))
                        .execute()
                        .getExitValue())
                .isOne();
    }

    @Test
    void departureFromConventionFailsOnlyWhenStrict() throws Exception {
        Cli cli = new Cli(folder);
        String odd =
                cli.script("odd/java", "\"$JAVA\" \"$@\"; status=$?; [ $status != 143 ] || status=15; exit $status");

        assertThat(cli.run("run", "--jdk", odd, "--only", "hooks/awaited-on-term")
                        .status())
                .isZero();
        assertThat(verdicts(cli)).containsExactly(Verdict.DIFFERS);
        assertThat(cli.run("run", "--jdk", odd, "--only", "hooks/awaited-on-term", "--strict")
                        .status())
                .isOne();
    }

    @Test
    void builtInBaselineCanBeIgnored() throws Exception {
        Cli cli = new Cli(folder);

        assertThat(cli.run("run", "--jdk", Cli.JDK, "--only", "hooks/one-cannot-start")
                        .status())
                .isZero();
        assertThat(cli.results().results())
                .singleElement()
                .matches(result -> result.known() && result.verdict() == Verdict.FAIL);
        assertThat(cli.run("run", "--jdk", Cli.JDK, "--only", "hooks/one-cannot-start", "--no-builtin-baseline")
                        .status())
                .isOne();
    }

    @Test
    void failFastStopsAndSaysSo() throws Exception {
        Cli cli = new Cli(folder);
        String faulty = cli.script("faulty/java", "\"$JAVA\" \"$@\"; exit 77");

        assertThat(cli.run("run", "--jdk", faulty, "--fail-fast").status()).isOne();
        assertThat(cli.results().complete()).isFalse();
        assertThat(verdicts(cli))
                .contains(Verdict.FAIL)
                .doesNotContain(Verdict.ERROR)
                .hasSizeLessThan(Catalogue.ids().size() / 2);
    }

    @Test
    void variantsReachTheChildOrSkipWithTheReason() throws Exception {
        Cli cli = new Cli(folder);

        Cli.Ended ended = cli.run(
                "run",
                "--jdk",
                Cli.JDK,
                "--only",
                "hooks/awaited-on-term",
                "--variant",
                "int=-Xint -Dx='a b'",
                "--variant",
                "rs=-Xrs",
                "--variant",
                "bad=-XX:+NoSuchFlag");

        assertThat(ended.status()).isZero();
        assertThat(verdicts(cli)).containsExactly(Verdict.PASS, Verdict.SKIP, Verdict.SKIP);
        List<Result> results = cli.results().results();
        assertThat(results.get(0).runs().get(0).command()).contains("-Xint", "-Dx=a b");
        assertThat(results.get(1).actual()).contains("-Xrs contradicts");
        assertThat(results.get(2).actual()).contains("refuses", "NoSuchFlag");
    }

    @Test
    void shardsShareTheChecksEvenly() throws Exception {
        Cli cli = new Cli(folder);
        List<String> ran = new ArrayList<>();
        List<String> all = Catalogue.ids().stream().filter(Selector.of("halt")).toList();
        for (String shard : List.of("1/2", "2/2")) {
            assertThat(cli.run("run", "--jdk", Cli.JDK, "--only", "halt", "--shard", shard)
                            .status())
                    .isZero();
            assertThat(cli.results().results()).hasSizeBetween(all.size() / 2, all.size() / 2 + 1);
            cli.results().results().forEach(result -> ran.add(result.check()));
        }
        assertThat(ran).containsExactlyInAnyOrderElementsOf(all);
    }

    @Test
    void stressCountsOutcomesUnderItsSeed() throws Exception {
        Cli cli = new Cli(folder);

        Cli.Ended ended =
                cli.run("stress", "--jdk", Cli.JDK, "--only", "races/exit-against-exit", "--time", "5s", "--seed", "7");

        assertThat(ended.status()).isZero();
        assertThat(ended.out()).contains("Seed 7", "41 won");
        Result result = cli.results().results().get(0);
        assertThat(result.counts()).containsOnlyKeys("41 won", "42 won", "43 won");
        assertThat(result.runs()).as("one run is kept for each outcome").hasSizeBetween(1, 3);
    }

    @Test
    void explainShowsRuleOutcomesAndFixture() throws Exception {
        Cli.Ended ended = new Cli(folder).run("explain", "hooks/started-early-running");

        assertThat(ended.out()).contains("observed", "\"other hooks lost\", through 17", "class HookStartedEarly");
    }

    static List<Verdict> verdicts(Cli cli) {
        return cli.results().results().stream().map(Result::verdict).toList();
    }
}
