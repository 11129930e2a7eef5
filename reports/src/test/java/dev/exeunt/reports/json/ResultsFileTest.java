package dev.exeunt.reports.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.exeunt.reports.ExitStatus;
import dev.exeunt.reports.InputException;
import dev.exeunt.reports.Rendered;
import dev.exeunt.reports.Samples;
import dev.exeunt.reports.model.EventInfo;
import dev.exeunt.reports.model.Mode;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.Results;
import dev.exeunt.reports.view.Matrix;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AfterProperty;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResultsFileTest {
    private static final String SAMPLE = Rendered.json(Samples.observed());
    private static final Path SCHEMA = Path.of("../docs/results.schema.json");

    private static final Path SCHEMA_ONE = Path.of("src/test/resources/schema-1.json");

    private final Path file = Files.createTempFile("results", ".json");

    ResultsFileTest() throws IOException {}

    @AfterEach
    @AfterProperty
    void removeFile() throws IOException {
        Files.delete(file);
    }

    private Results read(String json) throws IOException {
        return new ResultsReader().read(Files.write(file, json.getBytes(UTF_8)));
    }

    @Property(seed = "1", tries = 30)
    void anyTextComesBackAsItWasWritten(@ForAll String text, @ForAll Mode mode) throws IOException {
        Results results = Samples.filledWith(text, mode);

        assertThat(read(Rendered.json(results))).isEqualTo(results);
    }

    @Test
    void outputFitsThePublishedSchemaWhichNamesEveryField() throws IOException {
        String closed =
                Files.readString(SCHEMA).replace("\"properties\":", "\"additionalProperties\": false, \"properties\":");
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(closed);

        for (Results results : List.of(
                Samples.observed(),
                Samples.stressed(),
                Samples.shard(Samples.matrix(3, 60, 1), 1, 2),
                Samples.filledWith("x", Mode.RUN))) {
            assertThat(schema.validate(Rendered.json(results), InputFormat.JSON))
                    .isEmpty();
        }
        assertThat(schema.validate(Files.readString(SCHEMA_ONE), InputFormat.JSON))
                .isEmpty();
        assertThat(schema.validate(SAMPLE.replace("\"specified\"", "\"SPECIFIED\""), InputFormat.JSON))
                .hasSize(1);
    }

    /** The file is what release 0.1.0 wrote. Every later release must read it, so it never changes. */
    @Test
    void readsSchemaOneForEver() throws Exception {
        Results results = new ResultsReader().read(SCHEMA_ONE);
        Result abandoned = new Matrix(results).cell("exit/caller-interrupted", "zulu-8.0.112");

        assertThat(ExitStatus.of(results)).isEqualTo(1);
        assertThat(new Matrix(results).total().summary()).isEqualTo("1 failed, 2 known, 4 passed, 1 skipped");
        assertThat(abandoned.outcome()).isEqualTo("hooks abandoned");
        assertThat(abandoned.runs().get(0).events()).extracting(EventInfo::name).contains("trigger");
        assertThat(results.sources()).containsKey(abandoned.runs().get(0).fixture());
        assertThat(Rendered.junit(results).select("testcase")).hasSize(8);
    }

    @Test
    void needsOnlyTheRequiredFieldsAndIgnoresUnknownOnes() throws IOException {
        Results results = read("""
                \ufeff{"later": {"schema": 9}, "complete": true,
                 "targets": [{"id": "t", "path": "p", "vendor": "v", "version": "17", "vm": "m", "options": []}],
                 "checks": [{"id": "a/b", "clause": {"text": "t", "authority": "observed", "source": "s"}}],
                 "results": [{"check": "a/b", "target": "t", "verdict": "FAIL", "known": false, "outcome": "hung", "runs": []}],
                 "schema": 1}
                """);

        assertThat(ExitStatus.of(results)).isEqualTo(1);
        assertThat(Rendered.page(results).select("td.FAIL").text()).isEqualTo("FAIL hung");
    }

    @Property(seed = "2")
    void aFileCutAnywhereIsCalledTruncated(@ForAll @IntRange(min = 1, max = 999) int permille) {
        assertThatThrownBy(() -> read(SAMPLE.substring(0, SAMPLE.length() * permille / 1000)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("truncated");
    }

    @Property(seed = "3", tries = 200)
    void aFileWithAnyValueReplacedIsRefusedOrRendered(
            @ForAll @IntRange(max = 999) int which, @ForAll("values") String value) throws Exception {
        var values = Pattern.compile("(?<=[:\\[])(\"[^\"]*\"|\\d+|true|false|\\[]|\\{})(?=[,}\\]])")
                .matcher(SAMPLE)
                .results()
                .toList();
        var old = values.get(which % values.size());
        Results results;
        try {
            results = read(SAMPLE.substring(0, old.start()) + value + SAMPLE.substring(old.end()));
        } catch (InputException refusal) {
            assertThat(refusal.getMessage()).startsWith(file.toString()).doesNotContain("dev.exeunt", "java.", "\n");
            return;
        }
        assertThat(Rendered.junit(results).select("testcase").size()).isGreaterThanOrEqualTo(3);
        assertThat(Rendered.page(results).select("#matrix td a")).hasSize(3);
        assertThat(Rendered.console(results, false)).contains("on 3 targets");
    }

    @Provide
    Arbitrary<String> values() {
        return Arbitraries.of(
                "null", "-1", "\"\"", "\"x\"", "[null]", "{\"a\":null}", "1e99", "99999999999999999999", "true");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "schema":1         | "schema":2,"targets":7  | has schema 2, but this Exeunt reads up to schema 1
            "schema":1         | "name":"other tool"     | is not Exeunt's results
            "verdict":"FAIL"   | "verdict":"OK"          | at results[2].verdict (line 1
            "verdict":"FAIL",  | ''                      | "verdict" is missing
            "id":"zulu-17.0.1" | "id":"zulu-11.0.1"      | lists the target "zulu-11.0.1" twice
            "id":"zulu-17.0.1" | "id":"other"            | not among its targets
            "target":"zulu-17  | "target":"zulu-11       | has two results on zulu-11.0.1
            "strict":false     | "shard":{"index":3,"count":2} | there is no shard 3 of 2
            """)
    void saysWhatIsWrong(String good, String bad, String message) {
        assertThatThrownBy(() -> read(SAMPLE.replace(good, bad)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aStrayCommaAtTheEndIsNoTruncation() {
        assertThatThrownBy(() -> read(SAMPLE.replaceAll("}$", ",}"))).hasMessageContaining("not valid JSON");
    }

    @Test
    void refusesTwoFilesJoinedIntoOne() {
        assertThatThrownBy(() -> read(SAMPLE + SAMPLE))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("damaged");
    }

    @Test
    void refusesAFileOverTheLimit() throws IOException {
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(ResultsReader.MAX_BYTES + 1);
        }

        assertThatThrownBy(() -> new ResultsReader().read(file))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("512 MiB");
    }
}
