package dev.exeunt.reports.model;

import java.util.Locale;

/** The command that made the results. */
public enum Mode {
    RUN,
    STRESS,
    OBSERVE;

    /** The spelling in every report, {@code results.json} included. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
