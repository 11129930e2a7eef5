package dev.exeunt.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.exeunt.harness.jdk.Variant;
import dev.exeunt.reports.model.Shard;
import java.time.Duration;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.zeroturnaround.exec.ProcessExecutor;
import picocli.CommandLine;

class ParsersTest {
    @Property(seed = "1", tries = 300)
    void variantReadsBackAsItIsSpelled(
            @ForAll @Size(max = 4)
                    List<@StringLength(max = 8) @Chars({'a', ' ', '\'', '"', '=', '\\', '$', '\t', 'é'}) String>
                            values) {
        Variant variant =
                new Variant("v", values.stream().map(value -> "-D" + value).toList());

        assertThat(new VariantParser().convert(VariantParser.spell(variant))).isEqualTo(variant);
    }

    @Property(seed = "2", tries = 200)
    void partsOfATimeAddUp(
            @ForAll @IntRange(max = 99) int hours,
            @ForAll @IntRange(max = 999) int minutes,
            @ForAll @IntRange(min = 1, max = 9999) int millis) {
        assertThat(new DurationParser().convert(hours + "h " + minutes + "M" + millis + "ms"))
                .isEqualTo(Duration.ofHours(hours).plusMinutes(minutes).plusMillis(millis));
    }

    @Property(seed = "3", tries = 200)
    void shardIsAcceptedExactlyWhenItExists(
            @ForAll @IntRange(max = 9) int index, @ForAll @IntRange(max = 9) int count) {
        if (index >= 1 && index <= count) {
            assertThat(new ShardParser().convert(index + "/" + count)).isEqualTo(new Shard(index, count));
        } else {
            assertThatThrownBy(() -> new ShardParser().convert(index + "/" + count))
                    .hasMessageContaining("I/N");
        }
    }

    @Property(seed = "4", tries = 25)
    void shellReadsWordsBack(
            @ForAll @Size(min = 1, max = 6)
                    List<@StringLength(max = 10) @CharRange(from = '\t', to = '~') String> words)
            throws Exception {
        String printed = new ProcessExecutor("sh", "-c", "printf '%s\\0' " + ShellWords.join(words))
                .readOutput(true)
                .execute()
                .outputUTF8();

        assertThat(printed).isEqualTo(String.join("\0", words) + "\0");
    }

    @ParameterizedTest
    @CsvSource({"60, 60000", "1.5s, 1500", "2 min, 120000"})
    void timeIsReadAsPeopleTypeIt(String text, long millis) {
        assertThat(new DurationParser().convert(text)).hasMillis(millis);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "-5s", "1,5s", "10x", "s", "999999h"})
    void badTimeIsRefused(String text) {
        assertThatThrownBy(() -> new DurationParser().convert(text))
                .isInstanceOf(CommandLine.TypeConversionException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-XX:+UseZGC", "a/b=-Xint", "a=-Dx='open", "a=Xint"})
    void badVariantIsRefused(String text) {
        assertThatThrownBy(() -> new VariantParser().convert(text))
                .isInstanceOf(CommandLine.TypeConversionException.class);
    }
}
