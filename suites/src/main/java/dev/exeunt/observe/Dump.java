package dev.exeunt.observe;

import java.util.List;
import java.util.Optional;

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

    private Optional<JavaThread> firstIn(String method) {
        return threads.stream().filter(thread -> thread.isIn(method)).findFirst();
    }
}
