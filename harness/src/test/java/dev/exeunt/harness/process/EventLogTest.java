package dev.exeunt.harness.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.exeunt.harness.CannotJudge;
import dev.exeunt.harness.Event;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EventLogTest {
    @Property(seed = "1", tries = 100)
    void readsWholeLinesHoweverTheyArrive(
            @ForAll @Size(max = 6) List<@CharRange(from = ' ', to = '~') @StringLength(max = 12) String> names,
            @ForAll @IntRange(min = 1, max = 40) int piece)
            throws IOException {
        byte[] bytes = names.stream()
                .map(name -> "5\tmain\t" + name + "\t\n")
                .collect(Collectors.joining())
                .concat("7\tcut sh")
                .getBytes(UTF_8);
        Path file = Files.createTempFile("events", "");
        try (EventLog log = new EventLog(file.toFile())) {
            for (int at = 0; at < bytes.length; at += piece) {
                Files.write(
                        file,
                        Arrays.copyOfRange(bytes, at, Math.min(bytes.length, at + piece)),
                        StandardOpenOption.APPEND);
                assertThat(log.read()).hasSizeLessThanOrEqualTo(names.size());
            }
            assertThat(log.read()).extracting(Event::name).containsExactlyElementsOf(names);
        } finally {
            Files.delete(file);
        }
    }

    @Test
    void damagedLineIsNotTakenForAMissingEvent(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("events"), "5\tmain\tcut6\tmain\tnext\t\n");
        try (EventLog log = new EventLog(file.toFile())) {
            assertThatThrownBy(log::read).isInstanceOf(CannotJudge.class);
        }
    }
}
