package dev.exeunt.harness.jdk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.exeunt.harness.process.Limits;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TargetIdsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Eclipse Adoptium   | Temurin-25.0.3+9 | OpenJDK 64-Bit Server VM | 25.0.3    | temurin-25.0.3
            Azul Systems, Inc. | ''               | OpenJDK 64-Bit Server VM | 1.8.0_472 | zulu-8.0.472
            Oracle Corporation | ''               | OpenJDK 64-Bit Server VM | 26-ea     | openjdk-26-ea
            Oracle Corporation | ''               | Java HotSpot(TM) VM      | 21.0.1    | oracle-21.0.1
            Debian             | ''               | OpenJDK 64-Bit Zero VM   | 17.0.15   | debian-17.0.15-zero
            <b>Evil</b>        | ''               | Eclipse OpenJ9 VM        | 17        | b-17-openj9
            """)
    void namesAreShortSafeAndUnique(String vendor, String vendorVersion, String vm, String version, String id) {
        Facts facts = new Facts(
                Map.of(
                        "java.vendor",
                        vendor,
                        "java.vendor.version",
                        vendorVersion,
                        "java.vm.name",
                        vm,
                        "java.version",
                        version),
                JavaVersion.parse(version).orElseThrow(),
                Set.of(),
                Duration.ZERO,
                Limits.NONE);
        TargetIds ids = new TargetIds();

        assertThat(List.of(ids.next(facts), ids.next(facts))).containsExactly(id, id + "-2");
    }
}
