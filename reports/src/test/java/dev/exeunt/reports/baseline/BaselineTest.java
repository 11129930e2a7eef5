package dev.exeunt.reports.baseline;

import static dev.exeunt.reports.Samples.result;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.exeunt.reports.InputException;
import dev.exeunt.reports.Samples;
import dev.exeunt.reports.model.Mode;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.Results;
import dev.exeunt.reports.model.TargetInfo;
import dev.exeunt.reports.model.Verdict;
import dev.exeunt.reports.view.Matrix;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BaselineTest {
    private static final TargetInfo JDK = Samples.target("Zulu", "17.0.1");
    private static final Result HUNG = result("exit/a", JDK, Verdict.FAIL, "hung");
    private static final String ENTRY = "- check: exit/a\n  outcome: hung\n  reason: défaut\n";

    private static boolean accepts(String target, TargetInfo info) {
        return Baseline.parse("b.yaml", ENTRY + "  target:\n    " + target)
                .mark(HUNG, info)
                .known();
    }

    @Test
    void acceptsOnlyTheNamedOutcomeOfTheNamedCheck() {
        Baseline baseline = Baseline.empty().plus(Baseline.parse("b.yaml", ENTRY + "  link: https://example.org/1\n"));

        assertThat(baseline.mark(HUNG, JDK)).isEqualTo(HUNG.knownBecause("défaut (https://example.org/1)"));
        assertThat(List.of(
                        result("exit/a", JDK, Verdict.FAIL, "crashed"),
                        result("exit/ab", JDK, Verdict.FAIL, "hung"),
                        result("exit/a", JDK, Verdict.ERROR, "hung"),
                        result("exit/a", JDK, Verdict.PASS, "hung")))
                .noneMatch(result -> baseline.mark(result, JDK).known());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            17               | 17.0.18          | true
            ..17             | 17.0.18          | true
            ..17             | 18               | false
            17.0.1           | 17.0.10          | false
            17.10            | 17.1.0           | false
            17.10            | 17.10.2          | true
            25.0.0           | 25               | true
            25.0.0           | 25.0.1           | false
            8u472            | 1.8.0_472        | true
            8.0.472          | 1.8.0_472-b08    | true
            1.8              | 1.8.0_112        | true
            ..1.8.0_112      | 1.8.0_472        | false
            8u113..9.0.7     | 9.0.7.1          | true
            21.0.9 .. 21.0.10 | 21.0.10-internal | true
            26..             | 26-ea            | true
            [8, 21..23]      | 22.0.1           | true
            [8, 21..23]      | 11.0.1           | false
            9.0.0            | 9                | true
            11.0.30          | 11.0.30          | true
            21.0.0           | 21-ea            | true
            21.0.1..         | 21-ea            | false
            17.0.4           | 17.0.4.1         | true
            17.0.4.1..       | 17.0.4           | false
            26.0.0           | 26-internal      | true
            8..              | unknown          | false
            """)
    void versionsCompareAtUpdateLevel(String range, String version, boolean inside) {
        assertThat(accepts("version: " + range, Samples.target("Zulu", version)))
                .isEqualTo(inside);
    }

    @Property(seed = "1")
    void rangesOrderUpdatesByNumber(@ForAll @IntRange(max = 500) int bound, @ForAll @IntRange(max = 500) int update) {
        TargetInfo target = Samples.target("Zulu", "1.8.0_" + update);

        assertThat(accepts("version: 8u" + bound + "..", target)).isEqualTo(update >= bound);
        assertThat(accepts("version: ..8.0." + bound, target)).isEqualTo(update <= bound);
    }

    @ParameterizedTest
    @CsvSource({
        "vendor: azul, true",
        "vendor: Azul\u00a0Systems, true",
        "vendor: IBM, false",
        "vendor: ?ystems, true",
        "vm: OpenJDK*Server, true",
        "vm: OpenJ9, false",
        "platform: amd64, true",
        "variant: zgc, true",
        "variant: z, false"
    })
    void selectsTargets(String selector, boolean selected) {
        assertThat(accepts(
                        selector,
                        new TargetInfo(
                                "id", "", "Azul Systems, Inc.", "17", JDK.vm(), "", "Linux amd64", "zgc", List.of())))
                .isEqualTo(selected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '  outcom: x'                   | line 4: unknown key "outcom". Did you mean "outcome"?
            '  vendor: x'                   | line 4: unknown key "vendor". It belongs under "target".
            '  check: exit/b'               | line 4: "check" is given twice
            '- check: exit/a'               | line 4: this entry has no "outcome"
            '- check: */a'                  | line 4: not valid YAML
            '  target: {version: 17-21}'    | line 4: "17-21" is no version or range
            '  target: {version: 21+}'      | line 4: "21+" is no version or range
            '  target: {version: 21..17}'   | line 4: the range "21..17" is empty
            '  target: {vendor: }'          | line 4: expected some text
            '  target: {version: []}'       | line 4: this list is empty
            '- {check: exit/b, outcome: x, reason: y}' | line 4: no check matches "exit/b". Did you mean "exit/a"?
            """)
    void aMistakeIsNamedWithItsLine(String line, String message) {
        assertThatThrownBy(() -> Baseline.parse("b.yaml", ENTRY + line).validate(List.of("exit/a")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("b.yaml, " + message);
    }

    @Property(seed = "2", tries = 500)
    void anyEditIsReadOrRefusedByName(@ForAll @IntRange(max = 48) int at, @ForAll("noise") String noise) {
        try {
            assertThat(Baseline.parse("b.yaml", ENTRY.substring(0, at) + noise + ENTRY.substring(at))
                            .mark(result("exit/a", JDK, Verdict.FAIL, "crashed"), JDK)
                            .known())
                    .isFalse();
        } catch (InputException refusal) {
            assertThat(refusal).hasMessageStartingWith("b.yaml");
        }
    }

    @Provide
    Arbitrary<String> noise() {
        return Arbitraries.strings().withChars("-:[]{}&*!|>'\"%#\\Uu9 \t\n\0a").ofMaxLength(6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsWhatWindowsEditorsSave(String charset, @TempDir Path dir) throws IOException {
        Path file = Files.writeString(
                dir.resolve("b.yaml"), "\ufeff" + ENTRY.replace("\n", " \r\n"), Charset.forName(charset));

        assertThat(Baseline.read(file).mark(HUNG, JDK).knownReason()).isEqualTo("défaut");
    }

    @Test
    void anEntryIsStaleOnlyWhereItWasPutToTheTest() {
        Baseline baseline = Baseline.parse("b.yaml", "# fixed?\n" + ENTRY);
        Results passing = Samples.run(List.of(JDK), result("exit/a", JDK, Verdict.PASS, "ok"));

        assertThat(baseline.stale(passing))
                .containsExactly("b.yaml, line 2: stale entry: exit/a did not deviate with \"hung\" on zulu-17.0.1.");
        assertThat(List.of(
                        Samples.run(List.of(JDK), HUNG),
                        Samples.shard(passing, 2, 2),
                        Samples.run(List.of(JDK), result("exit/a", JDK, Verdict.SKIP, "")),
                        Samples.run(List.of(JDK), result("halt/a", JDK, Verdict.PASS, ""))))
                .allMatch(results -> baseline.stale(results).isEmpty());
    }

    @Property(seed = "3")
    void aWrittenBaselineAcceptsExactlyTheDeviations(@ForAll long seed) {
        Results results = Samples.matrix(6, 30, seed);
        Baseline baseline = Baseline.parse("written", BaselineWriter.yaml(results));

        for (Result result : results.results()) {
            for (TargetInfo target : results.targets()) {
                Result there = new Matrix(results).cell(result.check(), target.id());
                assertThat(baseline.mark(result, target).known())
                        .isEqualTo(
                                result.verdict().deviates() && there.verdict().deviates());
            }
        }
        assertThat(baseline.stale(results)).isEmpty();
    }

    @Property(seed = "4")
    void aWrittenBaselineSurvivesAnyText(@ForAll String text) {
        Results results = Samples.filledWith("x" + text + Samples.HOSTILE, Mode.RUN);
        String yaml = BaselineWriter.yaml(results);

        assertThat(yaml).matches("[ -~\n]*");
        assertThat(Baseline.parse("written", yaml)
                        .mark(results.results().get(0), results.targets().get(0))
                        .known())
                .isTrue();
    }
}
