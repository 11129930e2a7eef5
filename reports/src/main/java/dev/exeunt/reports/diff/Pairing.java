package dev.exeunt.reports.diff;

import dev.exeunt.reports.InputException;
import dev.exeunt.reports.baseline.JavaVersion;
import dev.exeunt.reports.model.TargetInfo;
import dev.exeunt.reports.view.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Which targets are compared with which, and which are on one side only. */
public record Pairing(List<Pair> pairs, List<TargetInfo> gone, List<TargetInfo> added) {
    private static final int NAMES = 30;

    /** What two targets may share, the surest sign of being each other's counterpart first. */
    private static final List<Function<TargetInfo, List<?>>> LIKENESSES = List.of(
            target -> Arrays.asList(
                    target.path(), target.version(), target.vendor(), target.platform(), target.variant()),
            target ->
                    Arrays.asList(target.vendor(), target.vm(), target.version(), target.platform(), target.variant()),
            target -> Arrays.asList(target.vendor(), target.vm(), release(target), target.platform(), target.variant()),
            target -> Arrays.asList(target.path(), target.platform(), target.variant()),
            target -> Arrays.asList(release(target), target.platform(), target.variant()),
            target -> Arrays.asList(release(target), target.variant()));

    /**
     * Pairs a target only where it has exactly one counterpart.
     *
     * @throws InputException that asks for {@code --pair}, if targets are left on both sides
     */
    static Pairing guess(List<TargetInfo> before, List<TargetInfo> after) {
        if (before.size() == 1 && after.size() == 1) {
            return new Pairing(List.of(new Pair(before.get(0), after.get(0))), List.of(), List.of());
        }
        Set<TargetInfo> gone = new LinkedHashSet<>(before);
        Set<TargetInfo> added = new LinkedHashSet<>(after);
        Map<TargetInfo, TargetInfo> partners = new HashMap<>();
        pairOff(gone, added, partners, List::of);
        for (Function<TargetInfo, List<?>> likeness : LIKENESSES) {
            pairOff(gone, added, partners, likeness);
        }
        if (isOneJdk(before) && isOneJdk(after)) {
            pairOff(gone, added, partners, target -> Collections.singletonList(target.variant()));
        }
        if (!gone.isEmpty() && !added.isEmpty()) {
            throw new InputException("cannot tell which targets to compare. Old: " + ids(gone) + ". New: " + ids(added)
                    + ". Name each pair, as in --pair " + gone.iterator().next().id() + "="
                    + added.iterator().next().id());
        }
        List<Pair> pairs = before.stream()
                .filter(partners::containsKey)
                .map(target -> new Pair(target, Objects.requireNonNull(partners.get(target))))
                .toList();
        return new Pairing(pairs, List.copyOf(gone), List.copyOf(added));
    }

    private static void pairOff(
            Set<TargetInfo> gone,
            Set<TargetInfo> added,
            Map<TargetInfo, TargetInfo> partners,
            Function<TargetInfo, List<?>> likeness) {
        Map<List<?>, List<TargetInfo>> candidates = added.stream().collect(Collectors.groupingBy(likeness));
        gone.stream().collect(Collectors.groupingBy(likeness)).forEach((key, old) -> {
            List<TargetInfo> counterparts = candidates.getOrDefault(key, List.of());
            if (old.size() == 1 && counterparts.size() == 1) {
                partners.put(old.get(0), counterparts.get(0));
                gone.remove(old.get(0));
                added.remove(counterparts.get(0));
            }
        });
    }

    private static boolean isOneJdk(List<TargetInfo> targets) {
        return targets.stream()
                        .map(target -> List.of(target.path(), target.version(), target.platform()))
                        .distinct()
                        .count()
                == 1;
    }

    /** Exactly the pairs that the user named, each as {@code OLD=NEW}. */
    static Pairing named(List<String> names, List<TargetInfo> before, List<TargetInfo> after) {
        List<Pair> pairs = new ArrayList<>();
        for (String name : new LinkedHashSet<>(names)) {
            String[] ids = name.split("=", 2);
            if (ids.length < 2) {
                throw new InputException("--pair takes two target ids as OLD=NEW, not \"" + name + "\".");
            }
            pairs.add(new Pair(find(ids[0].strip(), before, "old"), find(ids[1].strip(), after, "new")));
        }
        return new Pairing(pairs, List.of(), List.of());
    }

    private static TargetInfo find(String id, List<TargetInfo> targets, String side) {
        return targets.stream()
                .filter(target -> target.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new InputException(
                        "the " + side + " results have no target \"" + id + "\". They have " + ids(targets) + "."));
    }

    private static String ids(Collection<TargetInfo> targets) {
        return Words.some(targets.stream().map(TargetInfo::id).toList(), NAMES);
    }

    private static String release(TargetInfo target) {
        return JavaVersion.parse(target.version())
                .map(version -> String.valueOf(version.feature()))
                .orElse(target.version());
    }
}
