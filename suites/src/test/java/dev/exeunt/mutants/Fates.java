package dev.exeunt.mutants;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.IOUtils;

/** The table of what should become of each mutant. */
final class Fates {
    private static final Set<Integer> MEASURED = Set.of(17, 25);

    private final Map<String, Fate> rows = new LinkedHashMap<>();
    private final int release;

    Fates(int release) throws IOException {
        this.release = release;
        for (String file : List.of("mechanical.txt", "plausible.txt")) {
            IOUtils.toString(Fates.class.getResource(file), UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .map(line -> line.split(" +", 3))
                    .forEach(row -> rows.put(
                            row[0],
                            new Fate(
                                    Fate.Kind.valueOf(row[1].toUpperCase(Locale.ROOT)), row.length > 2 ? row[2] : "")));
        }
    }

    /** Whether the table was measured on this release. On any other its rows are only hints. */
    boolean bind() {
        return MEASURED.contains(release);
    }

    /** A row for {@code NAME@17} comes before one for {@code NAME}. Releases from 20 on take the rows for 25. */
    Optional<Fate> of(Mutant mutant) {
        return Optional.ofNullable(
                rows.getOrDefault(mutant.name() + (release < 20 ? "@17" : "@25"), rows.get(mutant.name())));
    }

    /** Unlike the mechanical mutants, these are the same on every measured release. */
    List<String> plausibleNames() {
        return rows.keySet().stream()
                .filter(name -> !Mutant.isMechanical(name))
                .map(name -> name.replaceFirst("@.*", ""))
                .distinct()
                .toList();
    }

    /** The checks that catch others of its family. */
    List<String> suspects(Mutant mutant) {
        return rows.entrySet().stream()
                .filter(row -> row.getKey().startsWith(mutant.family() + "/")
                        && row.getValue().isByRun())
                .map(row -> row.getValue().detail())
                .distinct()
                .toList();
    }
}
