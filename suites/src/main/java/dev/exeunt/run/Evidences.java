package dev.exeunt.run;

import dev.exeunt.harness.Event;
import dev.exeunt.harness.Run;
import dev.exeunt.harness.jdk.Facts;
import dev.exeunt.harness.jdk.Target;
import dev.exeunt.harness.jdk.Variant;
import dev.exeunt.reports.model.EventInfo;
import dev.exeunt.reports.model.Evidence;
import dev.exeunt.reports.model.TargetInfo;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Turns runs and targets into what reports show of them, cut to a size that keeps results small. */
public final class Evidences {
    private static final int PASSING_OUTPUT = 1000;
    private static final int DEVIATING_OUTPUT = 8000;
    private static final int THREAD_DUMP = 12_000;
    private static final int EVENTS = 200;

    private Evidences() {}

    public static TargetInfo of(Target target) {
        Facts facts = target.facts();
        Variant variant = target.variant();
        return new TargetInfo(
                target.id(),
                target.java().given(),
                facts.property("java.vendor"),
                facts.property("java.version"),
                facts.property("java.vm.name"),
                facts.property("java.runtime.version"),
                facts.property("os.name") + " " + facts.property("os.arch"),
                variant == null ? null : variant.name(),
                target.options());
    }

    /** A run that deviates keeps more of its output. */
    public static Evidence of(Run run, boolean deviates) {
        int limit = deviates ? DEVIATING_OUTPUT : PASSING_OUTPUT;
        return new Evidence(
                run.mainClass().map(FixtureSources::nameOf).orElse(null),
                run.arguments(),
                events(run.events()),
                run.status().isPresent() ? run.status().getAsInt() : null,
                run.duration().toNanos() / 1000,
                cut(run.stdout(), limit),
                cut(run.stderr(), limit),
                List.copyOf(run.files().keySet()),
                run.threadDump().isEmpty() ? null : cut(run.threadDump(), THREAD_DUMP),
                List.of(),
                List.of());
    }

    private static List<EventInfo> events(List<Event> events) {
        Stream<Event> kept = events.size() <= EVENTS
                ? events.stream()
                : Stream.concat(
                        events.stream().limit(EVENTS / 2), events.stream().skip(events.size() - EVENTS / 2));
        // The same few names come up in thousands of runs.
        return kept.map(event -> new EventInfo(
                        event.micros(),
                        event.thread().intern(),
                        event.name().intern(),
                        event.detail().intern()))
                .toList();
    }

    private static String cut(String text, int limit) {
        return text.length() <= limit ? text : StringUtils.abbreviateMiddle(text, "\n[...]\n", limit);
    }
}
