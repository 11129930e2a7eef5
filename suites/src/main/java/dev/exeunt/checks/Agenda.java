package dev.exeunt.checks;

import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Sampling;
import dev.exeunt.harness.process.Session;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** What a launcher wants run, and the way back from a JUnit test to its trial. It lives in the session's store. */
public final class Agenda {
    public static final String NAMESPACE = Agenda.class.getName();

    /** A trial that JUnit has begun. */
    public record Begun(Trial trial, Jvm jvm) {}

    private final Session session;
    private final Function<CheckCase, Sampling> sampling;
    private final Map<Method, List<Trial>> trials = new LinkedHashMap<>();
    private final Map<String, Begun> begun = new ConcurrentHashMap<>();

    public Agenda(Session session, List<Trial> wanted, Function<CheckCase, Sampling> sampling) {
        this.session = session;
        this.sampling = sampling;
        wanted.forEach(trial -> trials.computeIfAbsent(trial.check().method(), method -> new ArrayList<>())
                .add(trial));
    }

    public Set<Method> methods() {
        return trials.keySet();
    }

    public List<Trial> trialsOf(Method method) {
        return trials.getOrDefault(method, List.of());
    }

    /** Hands over the trial of this JUnit test, once. */
    public Optional<Begun> take(String uniqueId) {
        return Optional.ofNullable(begun.remove(uniqueId));
    }

    Jvm jvmFor(Trial trial) {
        return new Jvm(session, trial.target(), sampling.apply(trial.check()));
    }

    void begin(String uniqueId, Trial trial, Jvm jvm) {
        begun.put(uniqueId, new Begun(trial, jvm));
    }
}
