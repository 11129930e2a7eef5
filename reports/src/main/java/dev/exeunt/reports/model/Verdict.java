package dev.exeunt.reports.model;

public enum Verdict {
    /** An allowed outcome. */
    PASS,
    /** Breaks a specification, or documentation that binds this target. */
    FAIL,
    /** Departs from behaviour that is only observed, or not binding here. */
    DIFFERS,
    /** Does not apply. */
    SKIP,
    /** Exeunt could not judge. */
    ERROR;

    /** Whether the target's behaviour was seen, so that the outcome can be compared. */
    public boolean judged() {
        return this == PASS || deviates();
    }

    public boolean deviates() {
        return this == FAIL || this == DIFFERS;
    }
}
