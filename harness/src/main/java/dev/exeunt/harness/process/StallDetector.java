package dev.exeunt.harness.process;

import dev.exeunt.harness.CannotJudge;
import java.util.List;

/** Tells a hung child from a slow machine, by what the child does between two signs of progress. */
final class StallDetector {
    private static final long FIRST_SAMPLE_NANOS = 60_000_000;
    private static final long LONGEST_SAMPLE_NANOS = 250_000_000;
    private static final long TREE_AGE_NANOS = 1_000_000_000;
    /** Without thread states a starved child looks idle, so it gets this much longer. */
    private static final int BLIND_FACTOR = 6;
    /** A child that is neither idle nor given a core for this many idle limits has met a failing machine. */
    private static final int STARVED_FACTOR = 120;

    private final ProcessHandle root;
    private final Limits limits;
    private List<ProcessHandle> tree;
    private long treeAt = System.nanoTime();
    private long sampledAt = treeAt;
    private long progress;
    private long lastCpu = -1;
    private long watchedNanos;
    private long idleNanos;
    private long busyNanos;

    StallDetector(ProcessHandle root, Limits limits) {
        this.root = root;
        this.limits = limits;
        this.tree = List.of(root);
    }

    /** Cheap enough to call on every poll. Any change in {@code progressNow} starts the count again. */
    void update(long progressNow) {
        long now = System.nanoTime();
        if (progressNow != progress) {
            progress = progressNow;
            sampledAt = now;
            lastCpu = -1;
            watchedNanos = idleNanos = busyNanos = 0;
        } else if (now - sampledAt >= Math.min(FIRST_SAMPLE_NANOS + watchedNanos / 2, LONGEST_SAMPLE_NANOS)) {
            sample(now);
        }
    }

    boolean hasIdled() {
        return idleNanos > 0;
    }

    boolean isHung() {
        if (watchedNanos / STARVED_FACTOR
                > limits.idle().toNanos() + limits.busy().toNanos() / 10) {
            throw new CannotJudge("the machine gave the child no time to run");
        }
        return idleNanos / (Activity.VISIBLE ? 1 : BLIND_FACTOR) > limits.idle().toNanos()
                || busyNanos > limits.busy().toNanos();
    }

    private void sample(long now) {
        // Time in which this JVM was itself paused says nothing about the child.
        long interval = Math.min(now - sampledAt, 2 * LONGEST_SAMPLE_NANOS);
        sampledAt = now;
        if (now - treeAt > TREE_AGE_NANOS) {
            tree = ProcessTree.withDescendants(root);
            treeAt = now;
        }
        long cpu = tree.stream().mapToLong(Activity::cpuNanos).sum();
        long used = lastCpu < 0 ? 0 : Math.max(0, cpu - lastCpu);
        lastCpu = cpu;
        watchedNanos += interval;
        busyNanos += used;
        if (used < interval / 20 && tree.stream().noneMatch(Activity::isRunnable)) {
            idleNanos += interval;
        }
    }
}
