package dev.exeunt.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JvmOptionsTest {
    @ParameterizedTest
    @CsvSource({
        "-XX:+UseZGC, -XX:+UseSerialGC, true",
        "-XX:+UseZGC, -XX:-UseEpsilonGC, false",
        "-XX:+UseEpsilonGC, -XX:-UseEpsilonGC, true",
        "-Xrs, -XX:-ReduceSignalUsage, true",
        "-XX:MaxHeapSize=1g, -Xmx16m, true",
        "-Dx=1, -Dx=2, true",
        "-Dx=1, -Dy=2, false",
        "--finalization=disabled, --finalization=enabled, true",
        "-javaagent:a.jar, -javaagent:b.jar, false",
        "-Xint, -Xmx16m, false"
    })
    void findsContradictions(String variant, String needed, boolean contradicts) {
        assertThat(JvmOptions.conflict(List.of(variant), List.of(needed)).isPresent())
                .isEqualTo(contradicts);
    }

    @Property(seed = "1", tries = 200)
    void flagContradictsItsOppositeAndNeverItself(
            @ForAll @AlphaChars @StringLength(min = 1, max = 12) String flag, @ForAll String anything) {
        assertThat(JvmOptions.conflict(List.of("-XX:+" + flag), List.of("-XX:-" + flag)))
                .isPresent();
        assertThat(JvmOptions.conflict(List.of("-" + anything), List.of("-" + anything)))
                .isEmpty();
    }
}
