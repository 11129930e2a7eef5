package dev.exeunt.reports.console;

import static dev.exeunt.reports.Samples.result;
import static org.assertj.core.api.Assertions.assertThat;

import dev.exeunt.reports.Rendered;
import dev.exeunt.reports.Samples;
import dev.exeunt.reports.model.Evidence;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.Results;
import dev.exeunt.reports.model.TargetInfo;
import dev.exeunt.reports.model.Verdict;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ConsoleReportTest {
    private static final TargetInfo OLD = Samples.target("Zulu", "11.0.1");
    private static final TargetInfo NEW = Samples.target("Zulu", "21.0.1");

    @Test
    void aDeviationTellsRuleEvidenceAndHowToRepeatIt() {
        String dump =
                "Full thread dump\n\n\"Finalizer\" #3\n\tat Finalizer.run\n\n\"main\" #1\n\tat Shutdown.exit\n\n\"VM Thread\"\n";
        Evidence hung = new Evidence(
                null,
                List.of(),
                Samples.evidence().events(),
                null,
                60_000,
                "",
                "",
                List.of(),
                dump,
                List.of(),
                List.of());
        String console = Rendered.console(
                Samples.run(List.of(OLD), result("exit/a", OLD, Verdict.FAIL, "hung", Map.of(), hung)), false);

        assertThat(console)
                .containsSubsequence(
                        "FAIL exit/a: hung",
                        "Every hook runs",
                        "Runtime.addShutdownHook (specified)",
                        "both hooks finish",
                        "seen: hung",
                        "[flush] flush started",
                        "still running, 16.9 ms after the trigger",
                        "at Shutdown.exit",
                        "--only exit/a",
                        "FAIL  1 check on 1 target: 1 failed")
                .doesNotContain("Finalizer");
    }

    @Test
    void aRaceShowsTheRunThatDeviatedAndNotAnEarlierGoodOne() {
        Evidence crashed =
                new Evidence(null, List.of(), List.of(), 134, 60_000, "", "", List.of(), null, List.of(), List.of());
        Result race = new Result(
                "r/a",
                OLD.id(),
                Verdict.FAIL,
                false,
                null,
                "crashed",
                "",
                "",
                Map.of(),
                "",
                1,
                List.of(Samples.evidence(), crashed));

        assertThat(Rendered.console(Samples.run(List.of(OLD), race), false))
                .contains("status 134")
                .doesNotContain("status 143");
    }

    @Test
    void rowsDifferByOutcomeAndNotBySkipsOrErrors() {
        Results results = Samples.run(
                List.of(OLD, NEW),
                result("a/outcome", OLD, Verdict.PASS, "lost"),
                result("a/outcome", NEW, Verdict.PASS, "awaited"),
                result("a/skip", OLD, Verdict.SKIP, "old"),
                result("a/skip", NEW, Verdict.PASS, "x"),
                result("a/error", OLD, Verdict.ERROR, "disk"),
                result("a/error", NEW, Verdict.PASS, "x"));

        assertThat(Rendered.console(results, false))
                .containsSubsequence(
                        "1 x seen: old",
                        "Rows that differ (1)",
                        "a/outcome",
                        "lost: zulu-11.0.1",
                        "awaited: zulu-21.0.1");
    }

    @Test
    void stressCountsAreShownButAreNoDifference() {
        assertThat(Rendered.console(Samples.stressed(), false))
                .contains("2999  >99.9%  41 won", "1   <0.1%  42 won", "No rows differ");
    }

    @Test
    void observedTargetsAreGroupedByOutcome() {
        assertThat(Rendered.console(Samples.observed(), false))
                .containsSubsequence(
                        "PASS status 143",
                        "zulu-11.0.1, zulu-17.0.1",
                        "50.0 ms after the trigger",
                        "\"flush\" (app.Flush): started at 902.0 ms, took 40.0 ms, threw java.io.IOException",
                        "registered at app.Main.main",
                        "FAIL hung",
                        "never finished",
                        "BLOCKED on app.Pool@1f, which \"worker-1\" owns",
                        "at app.Pool.close");
    }

    @Test
    void aShardSaysNothingOfOtherShardsCells() {
        assertThat(Rendered.console(Samples.shard(Samples.stressed(), 1, 2), false))
                .contains("shard 1/2", "PASS  a share of 1 check on 2 targets: 1 passed")
                .doesNotContain("1 not run", "MISSING");
    }

    @Test
    void hundredsOfDeviationsStayAFewScreens() {
        Result[] results = IntStream.range(0, 500)
                .mapToObj(i -> result("a/b" + i, OLD, Verdict.FAIL, "hung"))
                .toArray(Result[]::new);

        assertThat(Rendered.console(Samples.run(List.of(OLD), results), false).lines())
                .hasSizeLessThan(250)
                .contains("  ... and 450 more, in index.html");
    }

    @Test
    void colourAddsNothingButColour() {
        Results results = Samples.matrix(15, 60, 1);

        assertThat(Rendered.console(results, true)).contains("\033[");
        assertThat(Rendered.console(results, true).replaceAll("\033\\[[0-9;]*m", ""))
                .isEqualTo(Rendered.console(results, false));
    }
}
