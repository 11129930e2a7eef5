package dev.exeunt.reports;

import static dev.exeunt.reports.Samples.result;
import static org.assertj.core.api.Assertions.assertThat;

import dev.exeunt.reports.model.Mode;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.Results;
import dev.exeunt.reports.model.TargetInfo;
import dev.exeunt.reports.model.Verdict;
import dev.exeunt.reports.view.Headline;
import dev.exeunt.reports.view.Matrix;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExitStatusTest {
    private static final TargetInfo JDK = Samples.target("Zulu", "17.0.1");

    @ParameterizedTest
    @CsvSource({
        "PASS, false, false, true, 0, PASS", "SKIP, false, true, true, 0, SKIP", "FAIL, false, false, true, 1, FAIL",
                "FAIL, true, true, true, 0, PASS",
        "DIFFERS, false, false, true, 0, PASS", "DIFFERS, false, true, true, 1, FAIL",
                "DIFFERS, true, true, true, 0, PASS", "ERROR, false, false, true, 3, ERROR",
        "PASS, false, false, false, 3, INCOMPLETE", "FAIL, false, false, false, 1, FAIL"
    })
    void statusAndHeadlineFollowTheContract(
            Verdict verdict, boolean known, boolean strict, boolean complete, int status, String word) {
        Result result = result("exit/a", JDK, verdict, "x");
        Results results = Samples.with(
                Samples.run(List.of(JDK), result),
                complete,
                strict,
                null,
                List.of(known ? result.knownBecause("old") : result));

        assertThat(ExitStatus.of(results)).isEqualTo(status);
        assertThat(Headline.of(new Matrix(results)).word()).isEqualTo(word);
    }

    @Test
    void aFailureOutranksAnError() {
        assertThat(ExitStatus.of(Samples.run(
                        List.of(JDK),
                        result("exit/a", JDK, Verdict.ERROR, ""),
                        result("exit/b", JDK, Verdict.FAIL, "x"))))
                .isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({
        "PASS, status 7, 0",
        "PASS, status 0, 1",
        "FAIL, status 7, 1",
        "ERROR, never ready, 3",
        "SKIP, refused, 0"
    })
    void observedTargetsMustAgree(Verdict verdict, String outcome, int status) {
        TargetInfo other = Samples.target("Zulu", "21.0.1");
        List<Result> results = List.of(
                result("observe/program", JDK, Verdict.PASS, "status 7"),
                result("observe/program", other, verdict, outcome));

        assertThat(ExitStatus.of(Samples.of(Mode.OBSERVE, List.of(JDK, other), results)))
                .isEqualTo(status);
    }
}
