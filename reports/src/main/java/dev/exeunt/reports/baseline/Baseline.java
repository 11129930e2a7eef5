package dev.exeunt.reports.baseline;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.exeunt.reports.FileProblem;
import dev.exeunt.reports.InputException;
import dev.exeunt.reports.Selector;
import dev.exeunt.reports.model.CheckInfo;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.Results;
import dev.exeunt.reports.model.TargetInfo;
import dev.exeunt.reports.model.Verdict;
import dev.exeunt.reports.view.Matrix;
import dev.exeunt.reports.view.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * Deviations that someone has accepted. The YAML is a list of entries:
 *
 * <pre>
 * - check: exit/virtual-hook        # id, topic or glob
 *   target:                         # optional, as is each key in it
 *     vendor: Adoptium              # vendor, vm, platform: any part of the name
 *     vm: OpenJDK
 *     version: [8u112, 21..23]      # also 22.. and ..17
 *     variant: zgc
 *   outcome: hung
 *   reason: Fixed in 24.
 *   link: https://example.org/123   # optional
 * </pre>
 *
 * <p>A check, an outcome and each key of a target take one value or a list.
 */
public final class Baseline {
    private static final int NAMES = 6;

    private final List<Entry> entries;

    private Baseline(List<Entry> entries) {
        this.entries = entries;
    }

    public static Baseline empty() {
        return new Baseline(List.of());
    }

    public static Baseline read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return new Baseline(new BaselineParser(file.toString()).parse(in.readNBytes(BaselineParser.MAX_BYTES + 1)));
        } catch (IOException e) {
            throw FileProblem.cannot("read the baseline " + file, e);
        }
    }

    /** Messages call the text by {@code name}. */
    public static Baseline parse(String name, String yaml) {
        return new Baseline(new BaselineParser(name).parse(yaml.getBytes(UTF_8)));
    }

    /** The entries of both. Where both accept a result, the reason is this one's. */
    public Baseline plus(Baseline other) {
        return new Baseline(
                Stream.concat(entries.stream(), other.entries.stream()).toList());
    }

    /** Throws {@link InputException} if an entry names a check that does not exist. */
    public void validate(Collection<String> allCheckIds) {
        for (Entry entry : entries) {
            entry.checks().forEach((selector, place) -> {
                if (!allCheckIds.contains(selector) && allCheckIds.stream().noneMatch(Selector.of(selector))) {
                    throw new InputException(place + ": no check matches \"" + selector + "\"."
                            + Selector.didYouMean(selector, allCheckIds));
                }
            });
        }
    }

    /** The result marked as known if an entry accepts it, else unchanged. */
    public Result mark(Result result, TargetInfo target) {
        for (Entry entry : entries) {
            if (entry.accepts(result)
                    && entry.covers(result.check())
                    && entry.targets().matches(target)) {
                return result.knownBecause(entry.reason());
            }
        }
        return result;
    }

    /** A message for each entry that speaks of a target on which its deviation did not happen. */
    public List<String> stale(Results results) {
        Matrix matrix = new Matrix(results);
        List<String> messages = new ArrayList<>();
        for (Entry entry : entries) {
            List<String> checks = results.checks().stream()
                    .map(CheckInfo::id)
                    .filter(entry::covers)
                    .toList();
            List<String> targets = results.targets().stream()
                    .filter(entry.targets()::matches)
                    .map(TargetInfo::id)
                    .filter(target -> isStale(entry, checks, target, matrix))
                    .toList();
            if (!targets.isEmpty()) {
                messages.add(entry.place() + ": stale entry: "
                        + String.join(", ", entry.checks().keySet()) + " did not deviate with \""
                        + String.join("\" or \"", entry.outcomes()) + "\" on " + Words.some(targets, NAMES) + ".");
            }
        }
        return messages;
    }

    private static boolean isStale(Entry entry, List<String> checks, String target, Matrix matrix) {
        boolean judged = false;
        for (String check : checks) {
            Result result = matrix.cell(check, target);
            // What did not run, or could not be judged, may still deviate.
            if (result == null || result.verdict() == Verdict.ERROR || entry.accepts(result)) {
                return false;
            }
            judged |= result.verdict().judged();
        }
        return judged;
    }
}
