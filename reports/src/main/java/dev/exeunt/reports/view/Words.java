package dev.exeunt.reports.view;

import dev.exeunt.reports.model.ClauseInfo;
import dev.exeunt.reports.model.EventInfo;
import dev.exeunt.reports.model.Evidence;
import dev.exeunt.reports.model.HolderInfo;
import dev.exeunt.reports.model.HookInfo;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.Results;
import dev.exeunt.reports.model.TargetInfo;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Phrases that every format shares. They are plain text: each format escapes them its own way. */
public final class Words {
    private Words() {}

    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** The first {@code limit} names, and how many more there are. */
    public static String some(List<String> names, int limit) {
        return names.size() <= limit
                ? String.join(", ", names)
                : String.join(", ", names.subList(0, limit)) + " and " + (names.size() - limit) + " more";
    }

    public static String duration(long micros) {
        return micros < 10_000_000 ? tenths(micros / 100) + " ms" : tenths(micros / 100_000) + " s";
    }

    /** A rare side of a race never reads as 0%, nor its other side as 100%. What was never seen has no share. */
    static String share(long part, long whole) {
        if (part == 0) {
            return "";
        }
        long permille = Math.round(1000.0 * part / Math.max(1, whole));
        if (permille == 0) {
            return "<0.1%";
        }
        return part < whole && permille == 1000 ? ">99.9%" : tenths(permille) + "%";
    }

    private static String tenths(long tenths) {
        return (tenths < 0 ? "-" : "") + Math.abs(tenths / 10) + "." + Math.abs(tenths % 10);
    }

    public static String verdict(Result result) {
        return result.verdict() + (result.known() ? " (known)" : "");
    }

    /** The outcome, or for a SKIP or an ERROR its reason. */
    public static String gist(Result result) {
        return result.verdict().judged() || result.actual().isEmpty() ? result.outcome() : result.actual();
    }

    public static String verdictAndGist(Result result) {
        return gist(result).isEmpty() ? verdict(result) : verdict(result) + ": " + gist(result);
    }

    public static String target(TargetInfo target) {
        return Stream.of(
                        target.vendor(),
                        target.vm(),
                        target.build().isEmpty() ? target.version() : target.build(),
                        target.platform(),
                        String.join(" ", target.options()))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }

    /** Why a cell is empty. */
    public static String absence(Matrix matrix) {
        return matrix.isShard() ? "not in this shard" : "not run";
    }

    /** Why results are incomplete; empty when they are not. */
    public static List<String> gaps(Results results) {
        return results.complete() || !results.gaps().isEmpty() ? results.gaps() : List.of("The run was cut short.");
    }

    public static String source(ClauseInfo clause) {
        return clause.source() + " (" + clause.authority() + (clause.scope() == null ? "" : "; " + clause.scope())
                + ")";
    }

    /** How a run ended, and how long after its trigger. */
    public static String ending(Evidence run) {
        String end = run.status() == null ? "still running" : "status " + run.status();
        for (EventInfo event : run.events()) {
            if (event.name().equals(EventInfo.TRIGGER)) {
                return end + ", " + duration(run.micros() - event.micros()) + " after the trigger";
            }
        }
        return end + ", " + duration(run.micros()) + " after launch";
    }

    public static String fate(HookInfo hook) {
        Long start = hook.startMicros();
        Long micros = hook.micros();
        if (start == null) {
            return "never started";
        }
        return "started at " + duration(start)
                + (micros == null ? ", never finished" : ", took " + duration(micros))
                + (hook.thrown() == null ? "" : ", threw " + hook.thrown());
    }

    public static String holder(HolderInfo holder) {
        return holder.role() + " \"" + holder.thread() + "\", " + holder.state()
                + (holder.lock() == null ? "" : " on " + holder.lock())
                + (holder.lockOwner() == null ? "" : ", which \"" + holder.lockOwner() + "\" owns");
    }
}
