package dev.exeunt.reports;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelectorTest {
    private static final List<String> IDS =
            List.of("exit/runs-hooks", "exit/runs-hooks-twice", "exit-log/term", "hooks/slow");

    @ParameterizedTest
    @CsvSource({
        "exit/runs-hooks, exit/runs-hooks",
        "exit, exit/runs-hooks exit/runs-hooks-twice",
        "hooks/, hooks/slow",
        "*/t?rm, exit-log/term",
        "*hooks, exit/runs-hooks hooks/slow",
        "exi, ''",
        "*?erm, exit-log/term",
        "exit/runs.hooks, ''",
        "'', ''"
    })
    void picksByIdTopicOrGlob(String selector, String picked) {
        assertThat(String.join(" ", IDS.stream().filter(Selector.of(selector)).toList()))
                .isEqualTo(picked);
    }

    @ParameterizedTest
    @CsvSource({"exit/run-hooks, exit/runs-hooks", "HOOK, hooks", "slow, hooks/slow", "nothing/like-it,"})
    void suggestsOnlyWhatIsClose(String typo, String suggestion) {
        assertThat(Selector.didYouMean(typo, IDS))
                .isEqualTo(suggestion == null ? "" : " Did you mean \"" + suggestion + "\"?");
    }
}
