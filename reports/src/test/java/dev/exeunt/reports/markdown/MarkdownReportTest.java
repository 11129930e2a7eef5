package dev.exeunt.reports.markdown;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.exeunt.reports.Rendered;
import dev.exeunt.reports.Samples;
import dev.exeunt.reports.model.Mode;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.TargetInfo;
import dev.exeunt.reports.model.Verdict;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MarkdownReportTest {
    @Test
    void showsTargetsOutcomesHooksAndCounts() {
        assertThat(Rendered.summary(Samples.observed()).text())
                .contains(
                        "zulu-21.0.1 FAIL 1 failed",
                        "On zulu-11.0.1, zulu-17.0.1",
                        "never finished",
                        "which \"worker-1\" owns");
        assertThat(Rendered.summary(Samples.stressed()).select("tr").eachText())
                .contains("races/two-exits zulu-11.0.1 PASS 42 won 1 <0.1%");
        assertThat(Rendered.summary(Samples.matrix(3, 60, 1)).select("h3").eachText())
                .containsExactly("Deviations", "Rows that differ", "Evidence");
    }

    @Test
    void staysUnderGitHubsLimitAndSaysWhatItLeftOut() {
        List<TargetInfo> targets = Samples.matrix(10, 1, 1).targets();
        List<Result> results = IntStream.range(0, 2000)
                .mapToObj(i -> Samples.result(
                        "a/b" + i / 10,
                        targets.get(i % 10),
                        Verdict.FAIL,
                        i + "語".repeat(400),
                        Map.of("語".repeat(400), 1L),
                        Samples.evidence()))
                .toList();
        String markdown = Rendered.markdown(Samples.of(Mode.STRESS, targets, results));

        assertThat(markdown.getBytes(UTF_8).length).isLessThan(1 << 20);
        assertThat(markdown)
                .containsPattern("Left out for size: \\d+ more deviations")
                .containsPattern("Left out for size: \\d+ more rows");
    }

    @Test
    void mentionsNobodyAndLinksNowhere() {
        assertThat(Markdown.text("@team #12 https://a.test www.a.test"))
                .doesNotContain("@team", "#12", "https://", "www.");
    }
}
