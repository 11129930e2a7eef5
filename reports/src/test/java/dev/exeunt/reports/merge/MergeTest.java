package dev.exeunt.reports.merge;

import static dev.exeunt.reports.Samples.result;
import static dev.exeunt.reports.Samples.shard;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.exeunt.reports.ExitStatus;
import dev.exeunt.reports.InputException;
import dev.exeunt.reports.Rendered;
import dev.exeunt.reports.ReportFolder;
import dev.exeunt.reports.Samples;
import dev.exeunt.reports.model.Mode;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.Results;
import dev.exeunt.reports.model.Shard;
import dev.exeunt.reports.model.TargetInfo;
import dev.exeunt.reports.model.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MergeTest {
    private static final TargetInfo JDK = Samples.target("Zulu", "17.0.1");
    private static final Results WHOLE = Samples.run(
            List.of(JDK),
            result("a/one", JDK, Verdict.PASS, "x"),
            result("a/two", JDK, Verdict.PASS, "x"),
            result("a/three", JDK, Verdict.PASS, "x"));

    private static Results merge(Results... parts) {
        return Merge.of(IntStream.range(0, parts.length)
                .mapToObj(i -> new Part("part" + i, parts[i]))
                .toList());
    }

    private static TargetInfo elsewhere(String path, String platform) {
        return new TargetInfo(
                JDK.id(), path, JDK.vendor(), JDK.version(), JDK.vm(), JDK.build(), platform, null, List.of());
    }

    private static Results on(TargetInfo target, Results base) {
        return new Results(
                1,
                base.complete(),
                base.mode(),
                base.exeuntVersion(),
                false,
                base.shard(),
                null,
                List.of(target),
                base.checks(),
                base.results(),
                base.sources());
    }

    @Property(seed = "1")
    void shardsInAnyOrderAndAnyStagesGiveTheWholeRun(
            @ForAll @IntRange(min = 1, max = 4) int targets,
            @ForAll @IntRange(min = 1, max = 20) int checks,
            @ForAll @IntRange(min = 2, max = 7) int count,
            @ForAll long seed) {
        Results whole = Samples.matrix(targets, checks, seed);
        List<Results> shards = new ArrayList<>(IntStream.rangeClosed(1, count)
                .mapToObj(i -> shard(whole, i, count))
                .toList());
        Collections.shuffle(shards, new Random(seed));
        Results atOnce = merge(shards.toArray(Results[]::new));

        assertThat(Rendered.json(atOnce))
                .isEqualTo(Rendered.json(whole).replace("\"merged\":false", "\"merged\":true"));
        assertThat(shards.stream().reduce(MergeTest::merge)).contains(atOnce);
        assertThat(merge(atOnce, shards.get(0), atOnce)).isEqualTo(atOnce);
    }

    @Test
    void namesAMissingShardAndKeepsSayingSo() {
        Results merged = merge(shard(WHOLE, 1, 3), shard(WHOLE, 3, 3), shard(WHOLE, 3, 3));

        assertThat(merged.gaps()).containsExactly("Shard 2/3 is missing: 1 result on zulu-17.0.1.");
        assertThat(ExitStatus.of(merged)).isEqualTo(3);
        assertThat(merge(merged)).isEqualTo(merged);
        assertThat(merge(shard(WHOLE, 1, 3)).gaps())
                .containsExactly("Shards 2/3, 3/3 are missing: 2 results on zulu-17.0.1.");
    }

    @Test
    void namesARunThatWasCutShortUnlessAnotherFinishedIt() {
        Results cut = Samples.with(WHOLE, false, false, new Shard(2, 2), List.of());

        assertThat(merge(shard(WHOLE, 1, 2), cut).gaps()).containsExactly("The run in part1 was cut short.");
        assertThat(merge(shard(WHOLE, 1, 2), cut, shard(WHOLE, 2, 2)).complete())
                .isTrue();
        assertThat(merge(Samples.with(WHOLE, false, false, null, WHOLE.results()))
                        .complete())
                .isFalse();
    }

    @Test
    void aFileThatLostResultsIsIncompleteWhateverItClaims() {
        assertThat(merge(Samples.with(WHOLE, true, false, null, List.of())).gaps())
                .containsExactly("part0 lacks 3 results.");
    }

    @Test
    void runsOfDifferentSelectionsAreCompleteWithEmptyCells() {
        TargetInfo other = Samples.target("Temurin", "21.0.1");
        Results merged = merge(merge(WHOLE, Samples.run(List.of(other), result("a/one", other, Verdict.PASS, "x"))));

        assertThat(ExitStatus.of(merged)).isZero();
        assertThat(Rendered.page(merged).select("td.MISSING")).hasSize(2);
    }

    @Test
    void oneJdkAtDifferentPathsOnDifferentMachinesIsOneTarget() {
        Results second = on(elsewhere("/opt/other", JDK.platform()), shard(WHOLE, 2, 2));
        Results merged = merge(shard(WHOLE, 1, 2), second);

        assertThat(merged.targets()).containsExactly(JDK);
        assertThat(merged.complete()).isTrue();
        assertThat(merge(merged, second)).isEqualTo(merged);
    }

    @Test
    void namesakesStayApart() {
        Results arm = on(elsewhere(JDK.path(), "Linux aarch64"), WHOLE);
        Results patched = on(
                elsewhere("/opt/patched", JDK.platform()),
                Samples.run(List.of(JDK), result("a/one", JDK, Verdict.FAIL, "hung")));

        assertThat(merge(WHOLE, arm).targets())
                .extracting(TargetInfo::id)
                .containsExactly("zulu-17.0.1~linux-amd64", "zulu-17.0.1~linux-aarch64");
        assertThat(merge(WHOLE, patched).results())
                .filteredOn(result -> result.check().equals("a/one"))
                .extracting(result -> result.target() + " " + result.verdict())
                .containsExactly("zulu-17.0.1~2 PASS", "zulu-17.0.1~1 FAIL");
        assertThat(merge(patched, WHOLE).targets())
                .containsExactlyInAnyOrderElementsOf(merge(WHOLE, patched).targets());
    }

    @Test
    void namesakesKeepTheirIdentityInALaterMerge() {
        TargetInfo arm = elsewhere(JDK.path(), "Linux aarch64");
        Results[] shards = {
            shard(WHOLE, 1, 2), on(arm, shard(WHOLE, 1, 2)), shard(WHOLE, 2, 2), on(arm, shard(WHOLE, 2, 2))
        };
        Results patched = on(
                elsewhere("/opt/patched", JDK.platform()),
                Samples.run(List.of(JDK), result("a/one", JDK, Verdict.FAIL, "hung")));

        assertThat(merge(merge(shards[0], shards[1]), shards[2], shards[3])).isEqualTo(merge(shards));
        assertThat(merge(merge(WHOLE, patched), patched)).isEqualTo(merge(WHOLE, patched));
    }

    @Test
    void aLaterMergeCallsNoShardMissingThatItHas() {
        Results merged = merge(merge(shard(WHOLE, 1, 3)), shard(WHOLE, 2, 3));

        assertThat(merged.gaps()).containsExactly("Missing: 1 result on zulu-17.0.1.");
        assertThat(ExitStatus.of(merged)).isEqualTo(3);
    }

    @Test
    void aStrictStressFailureIsNotHiddenByAnError() {
        Results[] runs = Stream.of(Verdict.DIFFERS, Verdict.ERROR)
                .map(verdict -> Samples.of(Mode.STRESS, List.of(JDK), List.of(result("r/a", JDK, verdict, "x"))))
                .map(run -> Samples.with(run, true, true, null, run.results()))
                .toArray(Results[]::new);

        assertThat(ExitStatus.of(merge(runs[0], runs[1]))).isEqualTo(1);
        assertThat(ExitStatus.of(merge(runs[1], runs[0]))).isEqualTo(1);
    }

    @Test
    void anEarlierMergeIsPassedOverBehindALinkToo(@TempDir Path dir) throws IOException {
        Path real = dir.resolve("real");
        ReportFolder.open(real.resolve("a")).write(shard(WHOLE, 1, 2));
        ReportFolder.open(real.resolve("merged")).write(merge(shard(WHOLE, 1, 2), shard(WHOLE, 2, 2)));
        Path link = Files.createSymbolicLink(dir.resolve("link"), real);

        assertThat(StoredResults.load(List.of(real), link.resolve("merged")).results())
                .isEqualTo(shard(WHOLE, 1, 2).results());
    }

    @Test
    void refusesWhatConflicts() {
        assertThatThrownBy(() -> merge(WHOLE, Samples.run(List.of(JDK), result("a/one", JDK, Verdict.FAIL, "hung"))))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("part0 and part1 conflict", "a/one on zulu-17.0.1", "FAIL: hung");
        assertThatThrownBy(() -> merge(WHOLE, Samples.stressed())).hasMessageContaining("exeunt stress");
        assertThatThrownBy(() -> merge(WHOLE, Samples.with(WHOLE, true, true, null, WHOLE.results())))
                .hasMessageContaining("--strict");
    }

    @Test
    void stressRunsPoolTheirSamplesAndKeepAFailure() {
        Results calm = Samples.of(
                Mode.STRESS,
                List.of(JDK),
                List.of(result("r/a", JDK, Verdict.PASS, "listed", Map.of("41", 5L), Samples.evidence())));
        Results hung = Samples.of(
                Mode.STRESS,
                List.of(JDK),
                List.of(result("r/a", JDK, Verdict.FAIL, "hung", Map.of("41", 2L, "hung", 1L), Samples.evidence())));
        Result pooled = merge(calm, hung, calm).results().get(0);

        assertThat(pooled.verdict()).isEqualTo(Verdict.FAIL);
        assertThat(pooled.counts()).isEqualTo(Map.of("41", 7L, "hung", 1L));
    }

    @Test
    void aSearchFindsNestedResultsButNotItsOwnEarlierMerge(@TempDir Path dir) throws IOException {
        Path out = dir.resolve("merged");
        ReportFolder.open(dir.resolve("a/deep")).write(shard(WHOLE, 1, 2));
        ReportFolder.open(dir.resolve("b")).write(shard(WHOLE, 2, 2));
        ReportFolder.open(out).write(StoredResults.load(List.of(dir), out));
        Files.delete(dir.resolve("b/results.json"));

        assertThat(StoredResults.load(List.of(dir), out).gaps())
                .singleElement()
                .asString()
                .startsWith("Shard 2/2 is missing");
        assertThat(StoredResults.load(List.of(dir, out), out).results()).isEqualTo(WHOLE.results());
        assertThatThrownBy(() -> StoredResults.load(List.of(dir.resolve("b"))))
                .hasMessageContaining("there is no results.json");
        assertThatThrownBy(() -> StoredResults.load(List.of(dir.resolve("c")))).hasMessageContaining("no such file");
    }
}
