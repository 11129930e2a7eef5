package dev.exeunt.reports.model;

/** The command that made the results. */
public enum Mode {
    RUN,
    STRESS,
    OBSERVE
}
