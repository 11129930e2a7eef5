package dev.exeunt.reports.diff;

import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.Verdict;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How one check changed on one pair of targets. A side is null where it has no result. */
public record Change(
        Kind kind,
        String check,
        Pair pair,
        @Nullable Result before,
        @Nullable Result after) {
    public enum Kind {
        REGRESSION,
        FIX,
        /** Neither better nor worse, such as another allowed outcome, or a check that is now skipped. */
        CHANGED,
        ADDED,
        GONE
    }

    /** Empty when both sides show the same behaviour. */
    static Optional<Change> between(String check, Pair pair, @Nullable Result before, @Nullable Result after) {
        return kind(before, after).map(kind -> new Change(kind, check, pair, before, after));
    }

    private static Optional<Kind> kind(@Nullable Result before, @Nullable Result after) {
        if (before == null) {
            return after == null ? Optional.empty() : Optional.of(Kind.ADDED);
        }
        if (after == null) {
            return Optional.of(Kind.GONE);
        }
        if (before.behaviour().equals(after.behaviour())) {
            return Optional.empty();
        }
        int worsening = gravity(after.verdict()) - gravity(before.verdict());
        // A failure that is now skipped, or cannot be judged, has not been seen to be fixed.
        boolean fixed = worsening < 0
                && (after.verdict() == Verdict.PASS
                        || (after.verdict().judged() && before.verdict().judged()));
        return Optional.of(worsening > 0 ? Kind.REGRESSION : fixed ? Kind.FIX : Kind.CHANGED);
    }

    private static int gravity(Verdict verdict) {
        return switch (verdict) {
            case PASS, SKIP -> 0;
            case DIFFERS -> 1;
            case ERROR -> 2;
            case FAIL -> 3;
        };
    }
}
