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
    ERROR
}
