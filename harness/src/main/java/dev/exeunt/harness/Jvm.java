package dev.exeunt.harness;

import dev.exeunt.fixtures.Trigger;
import dev.exeunt.harness.jdk.Capability;
import dev.exeunt.harness.jdk.Target;
import dev.exeunt.harness.process.ChildProcess;
import dev.exeunt.harness.process.Command;
import dev.exeunt.harness.process.Remains;
import dev.exeunt.harness.process.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.opentest4j.TestAbortedException;

/** One test's handle on one JDK. */
public final class Jvm {
    private final @Nullable Runner runner;
    private final Transcript transcript = new Transcript();
    private final Sampling sampling;

    /** For launchers. A test gets its own from {@link OnEachJdk}. */
    public Jvm(Session session, Target target, Sampling sampling) {
        this.runner = new Runner(session, target);
        this.sampling = sampling;
    }

    private Jvm() {
        this.runner = null;
        this.sampling = Sampling.BRIEF;
    }

    /** One that starts nothing and passes every assertion, so that its {@link #transcript()} describes a test. */
    public static Jvm rehearsal() {
        return new Jvm();
    }

    /** Prepares to run a main class, on the class path of this test. */
    public Launch launch(Class<?> mainClass, String... arguments) {
        transcript.noteProgram(mainClass);
        return new Launch(this, new Script(mainClass, List.of(arguments)));
    }

    /** Prepares to run {@code java} with exactly these arguments, such as {@code -jar app.jar}. */
    public Launch java(String... arguments) {
        return new Launch(this, new Script(null, List.of(arguments)));
    }

    /** Runs a main class to its end. */
    public Run run(Class<?> mainClass, String... arguments) {
        return launch(mainClass, arguments).run();
    }

    /** Runs a fixture, and ends it by this trigger. */
    public Run run(Class<?> fixture, Trigger trigger) {
        return launch(fixture).endedBy(trigger).run();
    }

    /** Short for {@code launch(mainClass).observe()}. */
    public Observation observe(Class<?> mainClass) {
        return launch(mainClass).observe();
    }

    /** Short for {@code launch(mainClass).sample()}. */
    public Observation sample(Class<?> mainClass) {
        return launch(mainClass).sample();
    }

    /** Skips the test unless the JDK has all of these. */
    public Jvm require(Capability... capabilities) {
        for (Capability capability : capabilities) {
            if (runner != null && !runner.target().has(capability)) {
                throw new TestAbortedException("needs " + capability.description());
            }
        }
        return this;
    }

    /** The JDK. A rehearsal has none. */
    public Target target() {
        return runner().target();
    }

    /** A folder for files that all runs share. It is removed at the end. A rehearsal has none. */
    public Path sharedFolder() {
        return runner().session().scratch();
    }

    /** Runs a tool such as a compiler to its end, supervised like any child. For {@link Launch#needing} only. */
    public Remains runTool(List<String> command) {
        try (ChildProcess child = runner().session().reserve(0)) {
            child.start(new Command(command, child.folder(), target().facts().limits()));
            child.awaitEnd();
            return child.finish();
        }
    }

    /** What has been run and asserted so far. */
    public Transcript transcript() {
        return transcript;
    }

    boolean isRehearsal() {
        return runner == null;
    }

    Sampling sampling() {
        return sampling;
    }

    Run execute(Script script, long seed, long rank) {
        return runner == null ? Run.rehearsed(script, transcript) : runner.run(script, transcript, seed, rank);
    }

    private Runner runner() {
        return Objects.requireNonNull(runner, "a rehearsal has no JDK");
    }
}
