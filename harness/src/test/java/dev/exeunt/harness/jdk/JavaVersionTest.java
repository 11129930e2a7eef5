package dev.exeunt.harness.jdk;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JavaVersionTest {
    @ParameterizedTest
    @CsvSource({
        "1.8.0_472, 8.0.472",
        "1.8.0_472-internal, 8.0.472",
        "9.0.7.1, 9.0.7.1",
        "21.0.10-internal, 21.0.10",
        "26-ea, 26",
        "1.7.0_80, 7.0.80",
        "11, 11"
    })
    void readsRealVersions(String text, String numbers) {
        assertThat(JavaVersion.parse(text).orElseThrow()).hasToString(numbers);
    }

    @Property(seed = "1", tries = 200)
    void everyUpdateIsWithinItsRelease(
            @ForAll @IntRange(min = 9, max = 99) int feature, @ForAll @IntRange(max = 999) int update) {
        JavaVersion version = parse(feature + ".0." + update + "-ea");

        assertThat(version.compareToBound(parse("" + feature))).isZero();
        assertThat(version.compareToBound(parse(feature + ".0." + (update + 1))))
                .isNegative();
        assertThat(version.compareToBound(parse((feature - 1) + ".0.999"))).isPositive();
    }

    @Property(seed = "2", tries = 300)
    void anyTextIsReadOrRefusedWithoutThrowing(@ForAll String text) {
        assertThat(JavaVersion.parse("x" + text)).isEmpty();
        assertThat(JavaVersion.parse("17-" + text.replaceAll("\\R", ""))).contains(parse("17"));
    }

    private static JavaVersion parse(String text) {
        return JavaVersion.parse(text).orElseThrow();
    }
}
