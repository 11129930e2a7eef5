package dev.exeunt.reports.model;

/**
 * A fact that a child or the harness recorded. {@code "x started"} and {@code "x finished"} on one thread bound an
 * activity, {@code "trigger"} marks what is meant to end the JVM, and the thread {@code "exeunt"} is the harness, whose
 * signals read {@code "sent TERM"}.
 *
 * @param micros since launch
 */
public record EventInfo(long micros, String thread, String name, String detail) {
    public static final String TRIGGER = "trigger";

    public EventInfo {
        thread = Fields.text(thread);
        name = Fields.text(name);
        detail = Fields.text(detail);
    }
}
