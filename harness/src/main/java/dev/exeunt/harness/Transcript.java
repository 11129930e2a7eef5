package dev.exeunt.harness;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What one test ran and asserted. */
public final class Transcript {
    private final Set<Class<?>> programs = new LinkedHashSet<>();
    private final List<Run> runs = new ArrayList<>();
    private final Set<String> expectations = new LinkedHashSet<>();
    private final Map<String, Long> counts = new LinkedHashMap<>();
    private String outcome = "as expected";
    private boolean sampled;
    private boolean hasCulprit;

    Transcript() {}

    /** The main classes that were launched. */
    public Set<Class<?>> programs() {
        return Collections.unmodifiableSet(programs);
    }

    /** Every run; of a sampled race, the first with each outcome. The one that the test fails by comes last. */
    public List<Run> runs() {
        return Collections.unmodifiableList(runs);
    }

    /** Each assertion, in words. */
    public List<String> expectations() {
        return List.copyOf(expectations);
    }

    /** How often each outcome of a race was seen. */
    public Map<String, Long> counts() {
        return Collections.unmodifiableMap(counts);
    }

    /** A name for what happened, which is the same whichever way a race fell. */
    public String outcome() {
        return outcome;
    }

    /** Whether the test samples a race. */
    public boolean isSampled() {
        return sampled;
    }

    void noteProgram(Class<?> mainClass) {
        programs.add(mainClass);
    }

    void keep(Run run) {
        if (!runs.contains(run)) {
            runs.add(hasCulprit ? runs.size() - 1 : runs.size(), run);
        }
    }

    /** For the run that the test fails by. */
    void keepLast(Run run) {
        runs.add(run);
        hasCulprit = true;
    }

    void expect(String expectation) {
        expectations.add(expectation);
    }

    void name(String name) {
        outcome = name;
    }

    void startSampling(List<String> listed) {
        sampled = true;
        listed.forEach(name -> counts.put(name, 0L));
    }

    /** Returns how often this outcome has now been seen. */
    long count(String name) {
        return counts.merge(name, 1L, Long::sum);
    }
}
