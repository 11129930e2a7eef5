package dev.exeunt.reports;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.apache.commons.io.IOCase;

class GlobTest {
    @Property(seed = "1", tries = 2000)
    void matchesWhatTheSameRegularExpressionDoes(
            @ForAll @Chars({'a', '/', '*', '?'}) @StringLength(max = 6) String glob,
            @ForAll @Chars({'a', '/'}) @StringLength(max = 6) String text) {
        assertThat(Glob.of(glob, IOCase.SENSITIVE).test(text))
                .isEqualTo(text.matches(glob.replace("?", ".").replace("*", ".*")));
    }
}
