package dev.exeunt.harness;

import dev.exeunt.fixtures.Protocol;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.harness.jdk.Target;
import dev.exeunt.harness.process.Remains;
import dev.exeunt.harness.process.Session;
import java.util.List;
import java.util.Optional;

/** Finds signs that the machine, and not the JVM, shaped a run. Asked only when the run deviates. */
record Interference(Session session, Target target, Remains remains) {
    private static final List<Trigger> POLITE_SIGNALS = List.of(Trigger.TERM, Trigger.INT, Trigger.HUP);
    private static final List<String> STARVATION = List.of(
            Protocol.CANNOT_RECORD, "No space left on device", "There is insufficient memory for the Java Runtime");

    /** The cause, if there is one, of a deviation that has this outcome. */
    Optional<String> explaining(String outcome) {
        if (session.diskIsFull()) {
            return Optional.of("the disk that holds the scratch folder is full");
        }
        Optional<String> starved = STARVATION.stream()
                .filter(sign ->
                        remains.stderr().contains(sign) || remains.stdout().contains(sign))
                .findFirst();
        if (starved.isPresent()) {
            return Optional.of("the machine ran out of disk or memory: " + starved.get());
        }
        return killer(outcome).map(signal -> "the child was ended from outside, by " + signal);
    }

    private Optional<Trigger> killer(String outcome) {
        int status = remains.status().orElse(0);
        if (status == Trigger.KILL.status() && !sent("sent KILL")) {
            // halt(137) gives the same status, but removes the perf-data file. So may a JVM just before it is killed.
            boolean haltedItself =
                    target.facts().showsPerfData() && !remains.perfDataLeft() && !outcome.endsWith("status " + status);
            return haltedItself ? Optional.empty() : Optional.of(Trigger.KILL);
        }
        return sent("sent ")
                ? Optional.empty()
                : POLITE_SIGNALS.stream()
                        .filter(signal -> signal.status() == status)
                        .findFirst();
    }

    private boolean sent(String prefix) {
        return remains.events().stream().anyMatch(event -> event.name().startsWith(prefix));
    }
}
