package dev.exeunt.mutants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.exeunt.harness.jdk.Target;
import dev.exeunt.mutants.Fate.Kind;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.Verdict;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Each mutant against the check that is meant to catch it. {@link FullCross} tries every check. */
@EnabledOnOs(OS.LINUX)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class MutantsIT {
    private Laboratory laboratory;
    private Fates fates;
    private Hunt hunt;
    private List<Mutant> mutants;

    @BeforeAll
    void open() throws IOException {
        laboratory = new Laboratory();
        fates = new Fates(laboratory.control().version().feature());
        hunt = new Hunt(laboratory, fates);
        mutants = laboratory.mutants();
    }

    @AfterAll
    void close() throws IOException {
        laboratory.close();
    }

    /** A fault whose seam is not found makes no mutant, which no other test would notice. */
    @Test
    void everyListedMistakeHasItsMutant() {
        assumeTrue(fates.bind(), "this release may lack a seam");

        assertThat(laboratory.allMutants()).extracting(Mutant::name).containsAll(fates.plausibleNames());
    }

    @TestFactory
    Stream<DynamicTest> listedCheckCatchesItsMutant() {
        return each(hunt.listed(listed(Fate::isByRun)), this::judge);
    }

    @TestFactory
    Stream<DynamicTest> listedRaceCatchesItsMutant() {
        return each(
                hunt.stress(listed(fate -> fate.kind() == Kind.STRESS)),
                (mutant, result) -> mustBeCaught(mutant, Optional.of(result).filter(Laboratory::deviates)));
    }

    @TestFactory
    Stream<DynamicTest> someCheckCatchesAnUnlistedMutant() {
        return mutants.stream()
                .filter(mutant -> fates.of(mutant).isEmpty())
                .map(mutant -> dynamicTest(mutant.name(), () -> search(mutant)));
    }

    private void judge(Mutant mutant, Result result) {
        if (!fates.bind() && !laboratory.catches(result)) {
            search(mutant);
            return;
        }
        Result healthy = laboratory.onControl(result.check());
        assumeTrue(healthy.verdict() != Verdict.SKIP, healthy.actual());
        assertThat(healthy.verdict())
                .as("%s on the control: %s", result.check(), healthy.actual())
                .isEqualTo(Verdict.PASS);
        assertThat(laboratory.catches(result))
                .as(
                        "%s is caught by %s, which gave %s: %s",
                        mutant.name(), result.check(), result.verdict(), result.actual())
                .isTrue();
        if (fates.bind()) {
            assertThat(Hunt.fateOf(result))
                    .as(mutant.name())
                    .isEqualTo(fates.of(mutant).orElseThrow());
        }
    }

    private void search(Mutant mutant) {
        Optional<Target> target = laboratory.target(mutant);
        assumeTrue(target.isPresent(), "it cannot run the probe");
        mustBeCaught(mutant, hunt.search(mutant, target.get()));
    }

    private void mustBeCaught(Mutant mutant, Optional<Result> caught) {
        assumeTrue(caught.isPresent() || fates.bind(), "it survives, and on this release it may be equivalent");
        assertThat(caught).as("what catches %s", mutant.name()).isPresent();
    }

    private Map<Mutant, Target> listed(Predicate<Fate> kind) {
        Map<Mutant, Target> targets = new LinkedHashMap<>();
        mutants.stream()
                .filter(mutant -> fates.of(mutant).filter(kind).isPresent())
                .forEach(mutant -> targets.put(mutant, laboratory.unprobed(mutant)));
        return targets;
    }

    private Stream<DynamicTest> each(Map<Mutant, Result> results, BiConsumer<Mutant, Result> test) {
        return mutants.stream()
                .filter(results::containsKey)
                .map(mutant -> dynamicTest(mutant.name(), () -> test.accept(mutant, results.get(mutant))));
    }
}
