package dev.exeunt.observe;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The threads of a JVM at one moment. */
record Dump(String text, List<JavaThread> threads) {
    static final Dump NONE = new Dump("", List.of());

    static Dump of(String text) {
        return new Dump(text, DumpParser.parse(text));
    }

    /** Whether every thread waits, with no time limit, for another: no thread is left that could wake one. */
    boolean isStuck() {
        return threads.stream().anyMatch(thread -> !thread.isHousekeeper())
                && threads.stream().noneMatch(JavaThread::mayMove);
    }

    /** Whether a thread that holds the JVM waits on a ring of threads that wait for each other. Others may still halt it. */
    boolean isDeadlocked() {
        return shutdownThread()
                .map(Stream::of)
                .orElseGet(() -> threads.stream().filter(thread -> !thread.daemon()))
                .anyMatch(this::leadsIntoRing);
    }

    Optional<JavaThread> awaitedBy(JavaThread waiter) {
        return Optional.ofNullable(waiter.owner()).flatMap(owner -> thread(owner.id()));
    }

    boolean mainHasEnded() {
        return threads.stream().anyMatch(JavaThread::awaitsTheOthers);
    }

    /** The thread that carries out the shutdown, if that has begun. */
    Optional<JavaThread> shutdownThread() {
        return firstIn("java.lang.Shutdown.runHooks").or(() -> firstIn("java.lang.Shutdown."));
    }

    Optional<JavaThread> thread(long id) {
        return threads.stream().filter(thread -> thread.id() == id).findFirst();
    }

    private boolean leadsIntoRing(JavaThread first) {
        Set<Long> seen = new HashSet<>();
        return Stream.iterate(
                        Optional.of(first),
                        link -> link.filter(JavaThread::waitsForGood).isPresent(),
                        link -> link.flatMap(this::awaitedBy))
                .anyMatch(link -> !seen.add(link.orElseThrow().id()));
    }

    private Optional<JavaThread> firstIn(String method) {
        return threads.stream().filter(thread -> thread.isIn(method)).findFirst();
    }
}
