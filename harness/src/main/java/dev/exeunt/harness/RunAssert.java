package dev.exeunt.harness;

import dev.exeunt.fixtures.Protocol;
import dev.exeunt.fixtures.Trigger;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import org.assertj.core.api.AbstractAssert;

/**
 * Assertions on a {@link Run}. Every one of them fails on a child that hung. When the machine is to blame, they throw
 * {@link CannotJudge} in place of a {@link Deviation}.
 */
public final class RunAssert extends AbstractAssert<RunAssert, Run> {
    static final String HUNG = "the JVM stopped making progress";

    private static final int EXCERPT_LIMIT = 300;

    private final Transcript transcript;
    private boolean conventional;

    RunAssert(Run run, Transcript transcript) {
        super(run, RunAssert.class);
        this.transcript = transcript;
    }

    /** Starts a chain of assertions. The first that fails ends it. */
    public static RunAssert assertThat(Run run) {
        return new RunAssert(run, run.transcript());
    }

    /** The process ended by itself with this status. */
    public RunAssert exitedWith(int status) {
        transcript.name("status " + status);
        return expect("status " + status, actual.status().equals(OptionalInt.of(status)), actual.ending());
    }

    /** The process ended by itself, with any status but 0. */
    public RunAssert exitedWithError() {
        transcript.name("error status");
        return expect("a status other than 0", actual.status().orElse(0) != 0, actual.ending());
    }

    /** The process ended by itself and did not crash. */
    public RunAssert ended() {
        return expect("the JVM ends", actual.status().isPresent() && !actual.crashed(), actual.ending());
    }

    /**
     * The process ended with the status that its trigger should give. Only the status of {@code exit} and {@code halt} is
     * specified, and HotSpot's manual covers success and error; the rest is convention. Assert this last.
     */
    public RunAssert endedAsTriggered() {
        Trigger trigger = actual.trigger();
        ended();
        if (trigger == Trigger.THROW && actual.isOnHotSpot()) {
            exitedWithError();
        }
        boolean promised = trigger == Trigger.EXIT
                || trigger == Trigger.HALT
                || (trigger == Trigger.RETURN && actual.isOnHotSpot());
        return (promised ? this : byConvention()).exitedWith(trigger.status());
    }

    /** The JVM was still there when the launch's proof of a hang was complete. */
    public RunAssert stayed() {
        transcript.name("never ends");
        return expect("the JVM stays", actual.status().isEmpty(), actual.ending());
    }

    /** The assertions that follow are about what is usual, not about what is promised. */
    public RunAssert byConvention() {
        conventional = true;
        return this;
    }

    /** Each of these actors finished, exactly once. */
    public RunAssert finished(String... actors) {
        for (String actor : actors) {
            long times = count(actor + Protocol.FINISHED);
            expect(
                    "'" + actor + "' finishes once",
                    times == 1,
                    actor + (times == 0 ? " never finished" : " ran more than once"));
        }
        return this;
    }

    /** This actor did not finish, whether or not it started. */
    public RunAssert neverFinished(String actor) {
        return expect("'" + actor + "' never finishes", !actual.has(actor + Protocol.FINISHED), actor + " finished");
    }

    /** This actor did not start. */
    public RunAssert neverStarted(String actor) {
        return expect("'" + actor + "' never starts", !actual.has(actor + Protocol.STARTED), actor + " started");
    }

    /** There is an event of this name. */
    public RunAssert recorded(String event) {
        return expect("event '" + event + "'", actual.has(event), "no '" + event + "'");
    }

    /** There are events of this name, and all have this detail. */
    public RunAssert recorded(String event, Object detail) {
        List<String> details = actual.events().stream()
                .filter(seen -> seen.name().equals(event))
                .map(Event::detail)
                .distinct()
                .toList();
        String expected = event + ": " + detail;
        if (details.isEmpty()) {
            return expect(expected, false, "no '" + event + "'");
        }
        // Counts vary from run to run, and an outcome must not.
        String seen = event + ": " + String.join(", ", details);
        return expect(
                expected,
                details.equals(List.of(detail.toString())),
                detail instanceof Number ? event + ": not " + detail : seen,
                seen);
    }

    /** There is no event of any of these names. */
    public RunAssert neverRecorded(String... events) {
        for (String event : events) {
            expect("no event '" + event + "'", !actual.has(event), event);
        }
        return this;
    }

    /** Each of these events happened, and first happened in this order. */
    public RunAssert inOrder(String... events) {
        List<String> names = actual.events().stream().map(Event::name).toList();
        String expected = "in order: " + String.join(", ", events);
        for (int i = 0; i < events.length; i++) {
            expect(expected, names.contains(events[i]), "no '" + events[i] + "'");
            if (i > 0) {
                expect(
                        expected,
                        names.indexOf(events[i - 1]) < names.indexOf(events[i]),
                        "'" + events[i] + "' before '" + events[i - 1] + "'");
            }
        }
        return this;
    }

    /** Standard output holds this text. */
    public RunAssert printed(String text) {
        return expect(
                "standard output has '" + text + "'",
                actual.stdout().contains(text),
                "'" + text + "' not printed",
                excerpt(actual.stdout()));
    }

    /** Standard error holds this text. */
    public RunAssert printedError(String text) {
        return expect(
                "standard error has '" + text + "'",
                actual.stderr().contains(text),
                "'" + text + "' not printed",
                excerpt(actual.stderr()));
    }

    /** Neither stream holds this text. */
    public RunAssert neverPrinted(String text) {
        return expect(
                "no output has '" + text + "'",
                !(actual.stdout() + actual.stderr()).contains(text),
                "'" + text + "' printed");
    }

    /** Each of these is in the working folder at the end. */
    public RunAssert left(String... files) {
        for (String file : files) {
            expect("'" + file + "' is left", actual.files().containsKey(file), file + " gone");
        }
        return this;
    }

    /** None of these is in the working folder at the end. */
    public RunAssert removed(String... files) {
        for (String file : files) {
            expect("'" + file + "' is gone", !actual.files().containsKey(file), file + " left");
        }
        return this;
    }

    /**
     * Any other expectation.
     *
     * @param otherwise a short, stable name for what happened if it does not hold
     */
    public RunAssert shows(String expected, Predicate<Run> holds, String otherwise) {
        return expect(expected, actual.isRehearsed() || holds.test(actual), otherwise);
    }

    private RunAssert expect(String expected, boolean holds, String otherwise) {
        return expect(expected, holds, otherwise, otherwise);
    }

    private RunAssert expect(String expected, boolean holds, String otherwise, String seen) {
        transcript.expect(expected);
        if (actual.isRehearsed() || (holds && !actual.hung())) {
            return this;
        }
        if (actual.hung()) {
            throw deviation(actual, "hang", expected, HUNG + (holds || seen.equals("hang") ? "" : "; " + seen), false);
        }
        throw deviation(
                actual,
                otherwise,
                expected,
                seen.equals(actual.ending()) ? seen : seen + " (" + actual.ending() + ")",
                conventional);
    }

    static Deviation deviation(Run run, String outcome, String expected, String seen, boolean conventional) {
        run.interference().ifPresent(cause -> {
            throw new CannotJudge(cause);
        });
        return new Deviation(outcome, expected, seen, conventional);
    }

    private long count(String event) {
        return actual.events().stream()
                .filter(seen -> seen.name().equals(event))
                .count();
    }

    private static String excerpt(String output) {
        String text = output.strip();
        return text.isEmpty()
                ? "nothing was printed"
                : "it has: " + text.substring(0, Math.min(text.length(), EXCERPT_LIMIT));
    }
}
