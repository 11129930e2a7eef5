package dev.exeunt.reports.diff;

import dev.exeunt.reports.model.TargetInfo;

/** A target of the old results, and the one of the new results that it is compared with. */
public record Pair(TargetInfo before, TargetInfo after) {
    public String title() {
        return before.id().equals(after.id()) ? before.id() : before.id() + " -> " + after.id();
    }
}
