package dev.exeunt.reports.view;

import dev.exeunt.reports.ExitStatus;
import dev.exeunt.reports.model.Mode;
import dev.exeunt.reports.model.Results;
import java.util.ArrayList;
import java.util.List;

/**
 * The verdict on a whole run, in agreement with its exit status.
 *
 * @param notes what a reader must know to trust it, such as a missing shard
 */
public record Headline(Standing standing, String word, String detail, List<String> notes) {
    public static Headline of(Matrix matrix) {
        Results results = matrix.results();
        Tally total = matrix.total();
        Standing overall = total.overall(results.strict());
        String detail = results.mode() == Mode.OBSERVE
                ? observed(matrix, total)
                : (matrix.isShard() ? "a share of " : "")
                        + Words.count(results.checks().size(), "check") + " on "
                        + Words.count(results.targets().size(), "target") + ": " + total.summary();
        List<String> notes = notes(results);
        int status = ExitStatus.of(results);
        if (status == ExitStatus.FAILURES && overall != Standing.FAIL) {
            return new Headline(Standing.DIFFERS, "DIFFERS", detail, notes);
        }
        if (status == ExitStatus.ERRORS && overall != Standing.ERROR) {
            return new Headline(Standing.MISSING, "INCOMPLETE", detail, notes);
        }
        Standing standing = overall == Standing.MISSING ? Standing.SKIP : overall;
        return new Headline(standing, standing.name(), detail, notes);
    }

    private static String observed(Matrix matrix, Tally total) {
        int outcomes =
                matrix.rows().stream().mapToInt(row -> row.sides().size()).sum();
        return Words.count(outcomes, "outcome") + " on "
                + Words.count(matrix.targets().size(), "target") + ": " + total.summary();
    }

    private static List<String> notes(Results results) {
        List<String> notes = new ArrayList<>(Words.gaps(results));
        if (results.shard() != null) {
            notes.add("This is shard " + results.shard() + ". \"exeunt report\" merges it with the others.");
        }
        if (results.strict()) {
            notes.add("Strict: DIFFERS fails the run.");
        }
        if (results.seed() != null) {
            notes.add("Seed: " + results.seed());
        }
        return notes;
    }
}
