package dev.exeunt.reports.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Everything one command found: the content of {@code results.json}.
 *
 * @param complete false when the run was cut short, or a shard is missing
 * @param strict whether DIFFERS fails the run
 * @param seed what varied the timing of a stress run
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
        List<TargetInfo> targets,
        List<CheckInfo> checks,
        List<Result> results,
        Map<String, String> sources) {
    public static final int SCHEMA = 1;
}
