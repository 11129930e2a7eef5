package dev.exeunt.reports.model;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Everything one command found: the content of {@code results.json}.
 *
 * @param complete false when the run was cut short, or a shard is missing
 * @param strict whether DIFFERS fails the run
 * @param seed what varied the timing of a stress run
 * @param merged whether these were put together from several files
 * @param gaps what an incomplete merge lacks, one sentence each
 * @param checks every selected check, including those that belong to other shards
 * @param sources the text of each fixture, by the name that {@link Evidence#fixture()} gives
 */
public record Results(
        int schema,
        boolean complete,
        Mode mode,
        String exeuntVersion,
        boolean strict,
        @Nullable Shard shard,
        @Nullable Long seed,
        boolean merged,
        List<String> gaps,
        List<TargetInfo> targets,
        List<CheckInfo> checks,
        List<Result> results,
        Map<String, String> sources) {
    public static final int SCHEMA = 1;

    public Results {
        mode = Objects.requireNonNullElse(mode, Mode.RUN);
        exeuntVersion = Fields.text(exeuntVersion);
        gaps = Fields.list(gaps);
        targets = Fields.list(Fields.require(targets, "targets"));
        checks = Fields.list(Fields.require(checks, "checks"));
        results = Fields.list(Fields.require(results, "results"));
        sources = Fields.map(sources);
    }

    /** The results of one run. */
    public Results(
            int schema,
            boolean complete,
            Mode mode,
            String exeuntVersion,
            boolean strict,
            @Nullable Shard shard,
            @Nullable Long seed,
            List<TargetInfo> targets,
            List<CheckInfo> checks,
            List<Result> results,
            Map<String, String> sources) {
        this(
                schema,
                complete,
                mode,
                exeuntVersion,
                strict,
                shard,
                seed,
                false,
                List.of(),
                targets,
                checks,
                results,
                sources);
    }
}
