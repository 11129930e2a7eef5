package dev.exeunt.harness;

/**
 * How a race is sampled.
 *
 * @param seed varies the timing
 * @param runs how many children to run, unless the session is cancelled first
 * @param sharesTime whether the race that has had the least time goes next, instead of the one that has waited longest
 * @param stopsAtDeviation whether the first deviation ends the sampling, or is counted like any outcome
 */
public record Sampling(long seed, long runs, boolean sharesTime, boolean stopsAtDeviation) {
    /** Enough to catch a fault that is not rare. */
    public static final Sampling BRIEF = new Sampling(0, 2, false, true);

    /** As many runs as fit before the session is cancelled. */
    public static Sampling untilCancelled(long seed, boolean stopsAtDeviation) {
        return new Sampling(seed, Long.MAX_VALUE, true, stopsAtDeviation);
    }
}
