package dev.exeunt.reports.model;

/** Part {@code index} of {@code count}, counted from 1. */
public record Shard(int index, int count) {
    public Shard {
        if (index < 1 || index > count) {
            throw new IllegalArgumentException("there is no shard " + index + " of " + count);
        }
    }

    @Override
    public String toString() {
        return index + "/" + count;
    }
}
