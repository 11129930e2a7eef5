package dev.exeunt.harness;

import dev.exeunt.fixtures.Protocol;
import dev.exeunt.fixtures.Trigger;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A child to start, and the steps to take while it runs. Steps are taken in order; when the child ends or hangs, the
 * rest are dropped and the assertions judge what happened.
 */
public final class Launch {
    private static final Duration STUCK_QUIET = Duration.ofMillis(150);

    /** Something to do to a running child. */
    public interface Step {
        void take(Child child) throws IOException;
    }

    /** Something to put in the child's working folder. */
    public interface Setup {
        void prepare(Path folder) throws IOException;
    }

    private final Jvm jvm;
    private final Script script;

    Launch(Jvm jvm, Script script) {
        this.jvm = jvm;
        this.script = script;
    }

    /** Adds JVM options. The test is skipped if the JVM refuses them, and for {@code -XX} options if it is not HotSpot. */
    public Launch options(String... options) {
        script.options.addAll(List.of(options));
        return this;
    }

    /** Names defaults that the test relies on, such as {@code -XX:+UsePerfData}. A variant that changes one skips it. */
    public Launch assuming(String... options) {
        script.assumedOptions.addAll(List.of(options));
        return this;
    }

    /** Puts a command such as {@code unshare} in front of {@code java}. */
    public Launch through(String... command) {
        script.wrapper.addAll(List.of(command));
        return this;
    }

    /** Does slow groundwork before the child takes a core. It may call {@link Jvm#runTool}, or skip the test. */
    public Launch needing(Runnable groundwork) {
        script.groundwork.add(groundwork);
        return this;
    }

    /** Runs in this folder, and not in a new empty one. */
    public Launch in(Path directory) {
        script.directory = directory.toAbsolutePath();
        return this;
    }

    /** Fills the new working folder before the child starts. */
    public Launch prepare(Setup setup) {
        script.setups.add(setup);
        return this;
    }

    /** Copies standard output and standard error, each to a new stream from this supplier. */
    public Launch tap(Supplier<OutputStream> taps) {
        script.taps.add(taps);
        return this;
    }

    /** For a program that computes for long without a sign of progress: allows it far more processor time. */
    public Launch heavy() {
        script.heavy = true;
        return this;
    }

    /** Never takes the child for hung: the steps decide when to give up, and it is ended after the last one. */
    public Launch endedAfterSteps() {
        script.unlimited = true;
        return this;
    }

    /** For a fixture that may rightly end before it records its trigger. */
    public Launch mayNotReachTrigger() {
        script.mustReachTrigger = false;
        return this;
    }

    /** Chooses what the fixture's {@link Trigger#pull()} does. For a signal, adds the steps that send it. */
    public Launch endedBy(Trigger trigger) {
        script.trigger = trigger;
        return trigger.isSignal() ? await(Protocol.TRIGGER).signal(Signal.valueOf(trigger.name())) : this;
    }

    /** Waits for a fixture's event, or for its word that the JVM lacks what it needs. */
    public Launch await(String event) {
        return step((child, random) -> child.await(() -> child.has(event) || child.has(Protocol.UNSUPPORTED))
                && !child.has(Protocol.UNSUPPORTED));
    }

    /** Waits for an event that a JVM may rightly never reach, and skips the test if the child ends without it. */
    public Launch awaitOrSkip(String event, String reason) {
        script.prerequisites.put(event, reason);
        return await(event);
    }

    /** Waits until the child has printed this text, on either stream. */
    public Launch awaitOutput(String text) {
        Sighting sighting = new Sighting(text);
        return tap(sighting::newStream).step((child, random) -> child.await(sighting::isSeen));
    }

    /** Waits until no thread of the JVM wants to run: whatever it was going to do unprompted, it has done. */
    public Launch awaitQuiet() {
        return step((child, random) -> child.awaitQuiet(Duration.ZERO));
    }

    /** Sends a signal to the JVM. The test is skipped where the signal could not arrive. */
    public Launch signal(Signal signal) {
        script.signals.add(signal);
        return then(child -> child.signal(signal));
    }

    /** Opens a gate at once. */
    public Launch open(String gate) {
        return then(child -> child.open(gate));
    }

    /** Opens a gate once a thread waits at it and the JVM is quiet, which proves that the JVM is waiting too. */
    public Launch release(String gate) {
        return await(Protocol.WAITS_AT + gate).awaitQuiet().open(gate);
    }

    /** Takes a custom step. */
    public Launch then(Step step) {
        return thenSeeded(random -> step);
    }

    /** Takes a custom step that varies with the seed of each sampled run. */
    public Launch thenSeeded(Function<SplittableRandom, Step> step) {
        return step((child, random) -> {
            step.apply(random).take(child);
            return true;
        });
    }

    /**
     * For an expected hang. After this event, waits until the JVM is quiet and its {@link Witness} answers, then ends
     * it. {@link RunAssert#stayed()} holds if all that happened.
     */
    public Launch untilStuckAfter(String event) {
        return await(event)
                .step((child, random) -> child.awaitQuiet(STUCK_QUIET))
                .open(Protocol.WITNESS_GATE)
                .await(Protocol.WITNESSED)
                .untilQuietFor(Duration.ZERO);
    }

    /** For an expected hang in which no Java code can answer: ends the child once it has been quiet for this long. */
    public Launch untilQuietFor(Duration duration) {
        script.expectsToStay = true;
        return step((child, random) -> child.awaitQuiet(duration));
    }

    /** Runs the child once, to its end. */
    public Run run() {
        Run run = jvm.execute(script, 0, 0);
        jvm.transcript().keep(run);
        return run;
    }

    /** Runs the child once, for a table of outcomes. */
    public Observation observe() {
        return new Observation(jvm, script);
    }

    /** Runs the child several times with varied timing, for a table of a race's outcomes. */
    public Observation sample() {
        script.sampled = true;
        return observe();
    }

    private Launch step(Script.SeededStep step) {
        script.steps.add(step);
        return this;
    }
}
