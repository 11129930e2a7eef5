package dev.exeunt.mutants;

import static org.assertj.core.api.Assertions.assertThat;

import dev.exeunt.checks.Catalogue;
import dev.exeunt.harness.jdk.Target;
import dev.exeunt.mutants.Fate.Kind;
import dev.exeunt.reports.model.Result;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/**
 * Prints what becomes of every mutant, and the totals. It runs only when it is named. With {@code exeunt.mutants.quick}
 * a mutant meets the catalogue only if it has no listed check, or gets past it.
 */
class FullCross {
    private static final boolean QUICK = Boolean.getBoolean("exeunt.mutants.quick");

    @Test
    void cross() throws IOException {
        try (Laboratory laboratory = new Laboratory()) {
            Hunt hunt = new Hunt(
                    laboratory, new Fates(laboratory.control().version().feature()));
            List<Mutant> mutants = laboratory.mutants();
            Map<Mutant, Target> targets = new LinkedHashMap<>();
            mutants.forEach(mutant -> laboratory.target(mutant).ifPresent(target -> targets.put(mutant, target)));
            Map<Mutant, Result> listed = QUICK ? hunt.listed(targets) : Map.of();
            Map<Mutant, Fate> found = new LinkedHashMap<>();
            for (Mutant mutant : mutants) {
                Fate fate = !targets.containsKey(mutant)
                        ? new Fate(Kind.REFUSED, "")
                        : Optional.ofNullable(listed.get(mutant))
                                .filter(laboratory::catches)
                                .map(Hunt::fateOf)
                                .orElseGet(() -> fateOf(hunt, mutant, targets.get(mutant)));
                found.put(mutant, fate);
                System.out.printf("%-58s %-10s %s%n", mutant.name(), fate.kind(), fate.detail());
            }
            printTotals(found);
            assertThat(mutants.stream()
                            .filter(mutant -> found.get(mutant).kind() == Kind.SURVIVED)
                            .map(Mutant::name))
                    .as("survivors")
                    .isEmpty();
        }
    }

    private static Fate fateOf(Hunt hunt, Mutant mutant, Target target) {
        Optional<Fate> listed = hunt.fates().of(mutant);
        if (listed.filter(Fate::isByStress).isPresent()
                && Laboratory.deviates(hunt.stress(Map.of(mutant, target)).get(mutant))) {
            return listed.get();
        }
        Fate uncaught = listed.filter(Fate::isArgued).orElse(new Fate(Kind.SURVIVED, ""));
        if (QUICK) {
            return hunt.search(mutant, target).map(Hunt::fateOf).orElse(uncaught);
        }
        List<Result> catches = hunt.catches(target, Catalogue.ids(), false);
        return Hunt.best(catches)
                .map(Hunt::fateOf)
                .map(fate -> new Fate(fate.kind(), fate.detail() + ", and " + (catches.size() - 1) + " more"))
                .orElse(uncaught);
    }

    private static void printTotals(Map<Mutant, Fate> found) {
        String row = "%-10s %10s %10s%n";
        System.out.printf("%n" + row, "", "mechanical", "plausible");
        for (Kind kind : Kind.values()) {
            Map<Boolean, Long> counts = found.keySet().stream()
                    .filter(mutant -> found.get(mutant).kind() == kind)
                    .collect(Collectors.partitioningBy(
                            mutant -> Mutant.isMechanical(mutant.name()), Collectors.counting()));
            System.out.printf(row, kind, counts.get(true), counts.get(false));
        }
    }
}
