package dev.exeunt.observe;

import dev.exeunt.harness.Child;
import dev.exeunt.harness.Signal;
import dev.exeunt.harness.process.Host;
import dev.exeunt.harness.process.SignalMasks;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The running program: waits on it, tells when it is quiet, and takes its thread dumps. */
final class Subject {
    private static final long SAMPLE_MICROS = 250_000;

    /** An idle JVM's own chores stay under a tenth of a core. */
    private static final int QUIET_SHARE = 10;

    private static final long DUMP_MICROS = 3_000_000;
    private static final long AGENT_OVERDUE_MICROS = 10_000_000;

    final Clock clock = new Clock();
    private final Child child;
    private final AgentLink link;
    private final Output output;
    private final Story story;
    private final boolean hotSpot;
    private long sampledAt;
    private long cpu;
    private long printed;
    private long busyAt;
    private boolean agentDumps = true;

    Subject(Child child, AgentLink link, Output output, Story story, boolean hotSpot) {
        this.child = child;
        this.link = link;
        this.output = output;
        this.story = story;
        this.hotSpot = hotSpot;
    }

    /** Follows the program until the condition holds; false if it has ended. */
    boolean await(BooleanSupplier condition) {
        return child.await(() -> {
                    catchUp();
                    sample();
                    return condition.getAsBoolean();
                })
                && isAlive();
    }

    boolean isAlive() {
        return child.jvm().isAlive();
    }

    private void catchUp() {
        link.pump(note -> story.take(note, clock.at(note.nanos)));
    }

    void signal(Signal signal) {
        story.cause(clock.now(), Story.EXEUNT, "sent " + signal);
        busyAt = clock.now();
        child.signal(signal);
    }

    /** For how long it has printed nothing and hardly used a processor. */
    long quietMicros() {
        return Math.max(0, sampledAt - busyAt);
    }

    /** Whether the agent is left out, has failed, or is long overdue. */
    boolean lacksAgent() {
        return !story.isWatched() && (story.blindness() != null || clock.now() > AGENT_OVERDUE_MICROS);
    }

    /** Whether a dump can be had that does not risk the program's life. */
    boolean canDump() {
        return (story.isWatched() && agentDumps) || (hotSpot && catchesQuit());
    }

    /**
     * Gives up at the deadline, or after a few seconds.
     *
     * @param last whether the program is about to be killed, so that QUIT can do no harm
     */
    Dump dump(boolean last, long deadline) throws IOException {
        String text = "";
        if (story.isWatched() && agentDumps) {
            link.requestDump();
            text = awaitText(link::dump, deadline);
            agentDumps = !text.isEmpty() || clock.now() >= deadline;
        }
        if (text.isEmpty() && clock.now() < deadline && hotSpot && (last ? canQuit() : catchesQuit())) {
            output.dumps().expect();
            child.signal(Signal.QUIT);
            text = awaitText(output.dumps()::dump, deadline);
        }
        // The work of dumping is not the program's.
        cpu = cpuMicros();
        return Dump.of(text);
    }

    private String awaitText(Supplier<@Nullable String> source, long deadline) {
        long until = Math.min(deadline, clock.now() + DUMP_MICROS);
        child.await(() -> {
            catchUp();
            return source.get() != null || clock.now() >= until;
        });
        return Objects.requireNonNullElse(source.get(), "");
    }

    private void sample() {
        long now = clock.now();
        if (now - sampledAt >= SAMPLE_MICROS) {
            long used = cpuMicros();
            long progress = output.progress();
            if (progress != printed || (used - cpu) * QUIET_SHARE > now - sampledAt) {
                busyAt = now;
            }
            sampledAt = now;
            cpu = used;
            printed = progress;
        }
    }

    private long cpuMicros() {
        return Clock.micros(child.jvm().info().totalCpuDuration().orElse(Duration.ZERO));
    }

    private static boolean canQuit() {
        return Host.obstacleTo(Signal.QUIT).isEmpty();
    }

    /** QUIT ends a JVM that has only just started, or that has {@code -Xrs}. Only Linux tells beforehand. */
    private boolean catchesQuit() {
        return SignalMasks.of(child.jvm()).filter(SignalMasks::catchesQuit).isPresent() && canQuit();
    }
}
