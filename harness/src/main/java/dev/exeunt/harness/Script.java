package dev.exeunt.harness;

import dev.exeunt.fixtures.Trigger;
import dev.exeunt.harness.process.FixtureFolder;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Everything that a {@link Launch} has been told. */
final class Script {
    final @Nullable Class<?> mainClass;
    final List<String> arguments;
    final List<String> options = new ArrayList<>();
    final List<String> assumedOptions = new ArrayList<>();
    final List<String> wrapper = new ArrayList<>();
    final Set<Signal> signals = EnumSet.noneOf(Signal.class);
    final List<Runnable> groundwork = new ArrayList<>();
    final List<Launch.Setup> setups = new ArrayList<>();
    final List<Supplier<OutputStream>> taps = new ArrayList<>();
    final List<SeededStep> steps = new ArrayList<>();

    final Map<String, String> prerequisites = new LinkedHashMap<>();

    @Nullable
    Trigger trigger;

    @Nullable
    Path directory;

    boolean mustReachTrigger;
    boolean sampled;
    boolean expectsToStay;
    boolean unlimited;
    boolean heavy;

    /** A step that may vary with the run's seed. Returns false when the child has ended or hung. */
    interface SeededStep {
        boolean take(Child child, SplittableRandom random) throws IOException;
    }

    Script(@Nullable Class<?> mainClass, List<String> arguments) {
        this.mainClass = mainClass;
        this.arguments = arguments;
        this.mustReachTrigger = isFixture();
    }

    boolean isFixture() {
        return mainClass != null && FixtureFolder.holds(mainClass);
    }
}
