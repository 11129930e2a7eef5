package dev.exeunt.reports;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.commons.io.IOCase;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Picks checks by id, topic or glob, on the command line and in baselines alike. */
public final class Selector {
    private Selector() {}

    /**
     * Tests check ids. A selector picks the id that it spells and every id below it, so {@code exit} and {@code exit/}
     * pick a topic. It may be a {@link Glob}.
     */
    public static Predicate<String> of(String idOrTopicOrGlob) {
        String glob = idOrTopicOrGlob.strip();
        String below = glob + (glob.endsWith("/") ? "*" : "/*");
        return Glob.of(glob, IOCase.SENSITIVE).or(Glob.of(below, IOCase.SENSITIVE));
    }

    /** The id, or topic of an id, that {@code typo} most likely stands for; empty when none is close. */
    private static Optional<String> suggest(String typo, Collection<String> ids) {
        String typed = typo.strip().toLowerCase(Locale.ROOT);
        Set<String> candidates = new LinkedHashSet<>(ids);
        for (String id : ids) {
            if (id.indexOf('/') > 0) {
                candidates.add(id.substring(0, id.indexOf('/')));
            }
        }
        LevenshteinDistance edits = new LevenshteinDistance(Math.min(8, Math.max(2, typed.length() / 3)));
        return candidates.stream()
                .filter(candidate -> edits.apply(typed, candidate) >= 0)
                .min(Comparator.comparing(candidate -> edits.apply(typed, candidate)))
                .or(() -> ids.stream()
                        .filter(id -> typed.length() > 2 && id.contains(typed))
                        .findFirst());
    }

    /** A sentence to append to an error message, with its leading space; empty when no id is close. */
    public static String didYouMean(String typo, Collection<String> ids) {
        return suggest(typo, ids).map(id -> " Did you mean \"" + id + "\"?").orElse("");
    }
}
