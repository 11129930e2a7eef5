package dev.exeunt.reports.junit;

import static dev.exeunt.reports.Samples.result;
import static org.assertj.core.api.Assertions.assertThat;

import dev.exeunt.reports.Rendered;
import dev.exeunt.reports.Samples;
import dev.exeunt.reports.model.Results;
import dev.exeunt.reports.model.TargetInfo;
import dev.exeunt.reports.model.Verdict;
import java.util.List;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

class JUnitReportTest {
    private static final TargetInfo JDK = Samples.target("Zulu", "17.0.1");
    private static final Results EACH_VERDICT = Samples.run(
            List.of(JDK),
            result("a/pass", JDK, Verdict.PASS, "x"),
            result("a/fail", JDK, Verdict.FAIL, "x"),
            result("a/known", JDK, Verdict.FAIL, "x").knownBecause("upstream"),
            result("a/differs", JDK, Verdict.DIFFERS, "x"),
            result("a/skip", JDK, Verdict.SKIP, "x"),
            result("a/error", JDK, Verdict.ERROR, "x"));

    @Test
    void onlyWhatFailsTheRunIsRed() throws Exception {
        Document xml = Rendered.junit(EACH_VERDICT);

        assertThat(xml.select("testcase:has(failure)").eachAttr("name")).containsExactly("a/fail");
        assertThat(xml.select("testcase:has(error)").eachAttr("name")).containsExactly("a/error");
        assertThat(xml.select("testcase:has(skipped)").eachAttr("name"))
                .containsExactly("a/known", "a/differs", "a/skip");
        assertThat(xml.select("testsuite[tests=6][failures=1][errors=1][skipped=3][time=0.312]"))
                .hasSize(1);
        assertThat(xml.select("failure").text()).contains("Every hook runs", "flush started", "--only a/fail");
    }

    @Test
    void strictMakesADepartureRed() throws Exception {
        Document xml = Rendered.junit(Samples.with(EACH_VERDICT, true, true, null, EACH_VERDICT.results()));

        assertThat(xml.select("testcase:has(failure)").eachAttr("name")).containsExactly("a/fail", "a/differs");
    }

    @Test
    void eachResultIsOneCaseWithANameOfItsOwn() throws Exception {
        Results shard = Samples.shard(Samples.matrix(4, 30, 1), 1, 2);

        assertThat(Rendered.junit(shard).select("testcase"))
                .extracting(each -> each.attr("classname") + each.attr("name"))
                .hasSize(60)
                .doesNotHaveDuplicates();
    }

    @Test
    void anIncompleteRunIsNotGreen() throws Exception {
        Document xml = Rendered.junit(Samples.with(
                EACH_VERDICT, false, false, null, EACH_VERDICT.results().subList(0, 1)));

        assertThat(xml.select("error").eachAttr("message")).containsExactly("The run was cut short.");
    }
}
