package dev.exeunt.harness;

import dev.exeunt.fixtures.Trigger;
import dev.exeunt.harness.jdk.Capability;
import dev.exeunt.harness.jdk.Target;
import dev.exeunt.harness.process.Remains;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One child's life: its events in order, its output, the files it left, and how it ended. */
public final class Run {
    private final Script script;
    private final List<String> arguments;
    private final Remains remains;
    private final boolean hung;
    private final String threadDump;
    private final @Nullable Target target;
    private final @Nullable Interference interference;
    private final Transcript transcript;

    Run(
            Script script,
            List<String> arguments,
            Remains remains,
            boolean hung,
            String threadDump,
            @Nullable Target target,
            @Nullable Interference interference,
            Transcript transcript) {
        this.script = script;
        this.arguments = List.copyOf(arguments);
        this.remains = remains;
        this.hung = hung;
        this.threadDump = threadDump;
        this.target = target;
        this.interference = interference;
        this.transcript = transcript;
    }

    static Run rehearsed(Script script, Transcript transcript) {
        List<String> given = Stream.concat(script.options.stream(), script.arguments.stream())
                .toList();
        Remains nothing = new Remains(OptionalInt.empty(), 0, List.of(), "", "", Map.of(), false);
        return new Run(script, given, nothing, false, "", null, null, transcript);
    }

    /** The main class, if the run was launched from one. */
    public Optional<Class<?>> mainClass() {
        return Optional.ofNullable(script.mainClass);
    }

    /** What {@code java} was given. */
    public List<String> arguments() {
        return arguments;
    }

    /** Absent when the harness had to end the child. */
    public OptionalInt status() {
        return remains.status();
    }

    /** Whether the child stopped making progress where no hang was expected. */
    public boolean hung() {
        return hung;
    }

    /** Whether the JVM wrote a fatal error report. */
    public boolean crashed() {
        return files().keySet().stream().anyMatch(name -> name.startsWith("hs_err_pid") && name.endsWith(".log"));
    }

    /** From launch to end. */
    public Duration duration() {
        return Duration.ofNanos(remains.micros() * 1000);
    }

    /** In the order in which they happened. */
    public List<Event> events() {
        return remains.events();
    }

    /** Whether there is an event of this name. */
    public boolean has(String event) {
        return detail(event).isPresent();
    }

    /** The detail of the first event of this name. */
    public Optional<String> detail(String event) {
        return events().stream()
                .filter(seen -> seen.name().equals(event))
                .map(Event::detail)
                .findFirst();
    }

    /** Standard output; of a long one, the first and last 32 KiB. */
    public String stdout() {
        return remains.stdout();
    }

    /** Standard error; of a long one, the first and last 32 KiB. */
    public String stderr() {
        return remains.stderr();
    }

    /** The sizes of the files left in the working folder, by relative name. */
    public Map<String, Long> files() {
        return remains.files();
    }

    /** Whether HotSpot's perf-data file outlived the JVM. Known for a JVM that a step has signalled or looked up. */
    public boolean perfDataLeft() {
        return remains.perfDataLeft();
    }

    /** Taken before a hung child was ended; otherwise empty. */
    public String threadDump() {
        return threadDump;
    }

    /** A short name for how it ended, such as {@code status 42} or {@code hang}. */
    public String ending() {
        if (hung) {
            return "hang";
        }
        if (status().isEmpty()) {
            return "never ends";
        }
        return crashed() ? "crash" : "status " + status().getAsInt();
    }

    Optional<String> interference() {
        return interference == null ? Optional.empty() : interference.cause();
    }

    Remains remains() {
        return remains;
    }

    /** For trying outcomes one by one, where a misfit is no sign of trouble. */
    Run withoutInterference() {
        return new Run(script, arguments, remains, hung, threadDump, target, null, transcript);
    }

    Trigger trigger() {
        return Objects.requireNonNull(script.trigger, "the run was given no trigger");
    }

    boolean isOnHotSpot() {
        return target != null && target.has(Capability.HOTSPOT);
    }

    boolean isRehearsed() {
        return target == null;
    }

    Transcript transcript() {
        return transcript;
    }
}
