package dev.exeunt.reports.diff;

import dev.exeunt.reports.ExitStatus;
import dev.exeunt.reports.InputException;
import dev.exeunt.reports.model.CheckInfo;
import dev.exeunt.reports.model.Results;
import dev.exeunt.reports.view.Matrix;
import dev.exeunt.reports.view.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What changed between two sets of results.
 *
 * @param gaps why either side is incomplete
 */
public record Diff(Pairing pairing, List<Change> changes, List<String> gaps) {
    /** Compares the pairs named as {@code OLD=NEW}, or with none named, those that {@link Pairing#guess} finds. */
    public static Diff of(Results before, Results after, List<String> pairs) {
        if (before.mode() != after.mode()) {
            throw new InputException("cannot compare results of \"exeunt " + before.mode()
                    + "\" with those of \"exeunt " + after.mode() + "\".");
        }
        Pairing pairing = pairs.isEmpty()
                ? Pairing.guess(before.targets(), after.targets())
                : Pairing.named(pairs, before.targets(), after.targets());
        Matrix old = new Matrix(before);
        Matrix current = new Matrix(after);
        List<Change> changes = new ArrayList<>();
        for (String check : Stream.concat(after.checks().stream(), before.checks().stream())
                .map(CheckInfo::id)
                .distinct()
                .toList()) {
            for (Pair pair : pairing.pairs()) {
                Change.between(
                                check,
                                pair,
                                old.cell(check, pair.before().id()),
                                current.cell(check, pair.after().id()))
                        .ifPresent(changes::add);
            }
        }
        List<String> gaps = Stream.concat(
                        Words.gaps(before).stream().map(gap -> "Old: " + gap),
                        Words.gaps(after).stream().map(gap -> "New: " + gap))
                .toList();
        return new Diff(pairing, changes, gaps);
    }

    public List<Change> changes(Change.Kind kind) {
        return changes.stream().filter(change -> change.kind() == kind).toList();
    }

    /** Without differences, incomplete results still prove nothing about what they lack. */
    public int exitStatus() {
        if (!changes.isEmpty() || !pairing.gone().isEmpty() || !pairing.added().isEmpty()) {
            return ExitStatus.FAILURES;
        }
        return gaps.isEmpty() ? ExitStatus.CLEAN : ExitStatus.ERRORS;
    }
}
