package dev.exeunt.harness;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A running child, as a custom {@linkplain Launch#then step} sees it. */
public interface Child {
    /** Its working folder. */
    Path folder();

    /** The JVM's process, even behind a wrapper script. */
    ProcessHandle jvm();

    /** What has been recorded so far. */
    List<Event> events();

    /** Whether an event of this name has been recorded so far. */
    default boolean has(String event) {
        return events().stream().anyMatch(seen -> seen.name().equals(event));
    }

    /**
     * Waits for a condition, which must not block.
     *
     * @return false if the child ended or hung first
     */
    boolean await(BooleanSupplier condition);

    /** Waits for an event of this name; false if the child ended or hung first. */
    default boolean await(String event) {
        return await(() -> has(event));
    }

    /** Waits until a wrapper script has started the JVM, or an event shows that it runs; false if the child ended first. */
    boolean awaitJvm();

    /** Waits until no thread of the JVM has wanted to run for this long; false if the child ended or hung first. */
    boolean awaitQuiet(Duration duration);

    /** Sends a signal to the JVM. */
    void signal(Signal signal);

    /** Lets the fixture's threads pass a gate. */
    void open(String gate);

    /** Adds an event of the harness's own, in order with the child's. */
    void record(String name, String detail);
}
