package dev.exeunt.reports.diff;

import static dev.exeunt.reports.Samples.result;
import static dev.exeunt.reports.Samples.target;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.exeunt.reports.InputException;
import dev.exeunt.reports.Samples;
import dev.exeunt.reports.console.DiffReport;
import dev.exeunt.reports.model.Results;
import dev.exeunt.reports.model.TargetInfo;
import dev.exeunt.reports.model.Verdict;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiffTest {
    private static final TargetInfo JDK = target("Zulu", "17.0.1");

    private static List<TargetInfo> targets(String ids) {
        return Stream.of(ids.split(" ", -1))
                .map(id -> target(id.split("-", 2)[0], id.split("-", 2)[1]))
                .toList();
    }

    private static String printed(Diff diff) {
        StringWriter out = new StringWriter();
        DiffReport.print(diff, new PrintWriter(out), false);
        return out.toString();
    }

    @ParameterizedTest
    @CsvSource({
        "PASS, FAIL, REGRESSION", "PASS, DIFFERS, REGRESSION", "DIFFERS, FAIL, REGRESSION", "SKIP, FAIL, REGRESSION",
                "PASS, ERROR, REGRESSION", "FAIL, PASS, FIX", "ERROR, PASS, FIX",
        "PASS, PASS, CHANGED", "FAIL, FAIL, CHANGED", "PASS, SKIP, CHANGED", "FAIL, SKIP, CHANGED",
                "FAIL, ERROR, CHANGED", "SKIP, SKIP,", "ERROR, ERROR,"
    })
    void classifiesAChangeOfOutcome(Verdict before, Verdict after, Change.Kind kind) {
        Diff diff = Diff.of(
                Samples.run(List.of(JDK), result("a/b", JDK, before, "one")),
                Samples.run(List.of(JDK), result("a/b", JDK, after, "two")),
                List.of());

        assertThat(diff.changes())
                .extracting(Change::kind)
                .isEqualTo(Stream.ofNullable(kind).toList());
        assertThat(diff.exitStatus()).isEqualTo(kind == null ? 0 : 1);
    }

    @Test
    void aRaceFallingTheOtherWayIsNoChange() {
        Diff diff = Diff.of(Samples.stressed(), Samples.stressed(), List.of("zulu-11.0.1=zulu-17.0.1"));

        assertThat(diff.exitStatus()).isZero();
        assertThat(printed(diff)).contains("zulu-11.0.1 -> zulu-17.0.1", "No differences");
    }

    @Test
    void printsEachKindOfChange() {
        Results before = Samples.run(
                List.of(JDK), result("a/gone", JDK, Verdict.PASS, "x"), result("a/broken", JDK, Verdict.PASS, "x"));
        Results after = Samples.run(
                List.of(JDK, target("Zulu", "21.0.1")),
                result("a/new", JDK, Verdict.PASS, "x"),
                result("a/broken", JDK, Verdict.FAIL, "hung"));

        assertThat(printed(Diff.of(before, after, List.of())))
                .containsSubsequence(
                        "Regressions (1)",
                        "a/broken",
                        "PASS: x  ->  FAIL: hung",
                        "Checks added (1)",
                        "a/new",
                        "Checks gone (1)",
                        "a/gone",
                        "Targets added (1)",
                        "zulu-21.0.1");
    }

    @Test
    void incompleteResultsAreNeverClean() {
        Results whole = Samples.stressed();
        Diff diff = Diff.of(whole, Samples.with(whole, false, false, null, whole.results()), List.of());

        assertThat(diff.exitStatus()).isEqualTo(3);
        assertThat(printed(diff)).contains("New: The run was cut short.");
    }

    @ParameterizedTest
    @CsvSource({
        "zulu-1.8.0_112, temurin-25, zulu-1.8.0_112 -> temurin-25",
        "zulu-17.0.1 temurin-17.0.1, temurin-17.0.2 zulu-17.0.2, zulu-17.0.1 -> zulu-17.0.2; temurin-17.0.1 -> temurin-17.0.2",
        "zulu-11.0.1 zulu-17.0.1, ibm-17.0.3 ibm-11.0.9, zulu-11.0.1 -> ibm-11.0.9; zulu-17.0.1 -> ibm-17.0.3",
        "zulu-17.0.1 zulu-17.0.2, zulu-17.0.2 zulu-17.0.1 zulu-17.0.3, zulu-17.0.1; zulu-17.0.2"
    })
    void pairsTargetsWithTheirCounterparts(String before, String after, String pairs) {
        assertThat(Pairing.guess(targets(before), targets(after)).pairs())
                .extracting(Pair::title)
                .containsExactly(pairs.split("; ", -1));
    }

    @Test
    void asksWhenThePairingIsAmbiguous() {
        assertThatThrownBy(() -> Pairing.guess(targets("zulu-17.0.1"), targets("ibm-17.0.1 temurin-17.0.1")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("--pair zulu-17.0.1=ibm-17.0.1");
        assertThatThrownBy(() -> Pairing.named(List.of("zulu-17.0.1=zulu"), List.of(JDK), List.of(JDK)))
                .hasMessageContaining("no target \"zulu\"");
    }
}
