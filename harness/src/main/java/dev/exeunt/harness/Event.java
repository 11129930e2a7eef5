package dev.exeunt.harness;

/**
 * A fact that a child or the harness recorded.
 *
 * @param micros since launch; for display only, since a run's list gives the order
 */
public record Event(long micros, String thread, String name, String detail) {}
