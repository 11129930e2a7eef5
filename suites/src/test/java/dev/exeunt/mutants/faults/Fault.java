package dev.exeunt.mutants.faults;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;

/** A mistake overrides some seams. This class overrides none, and is the control. */
public class Fault extends Seams {
    static final Seams HEALTHY = new Seams();
    private static final Seams CHOSEN = chosen();
    private static final When WHEN = when();

    // Weaving gives these three their bodies.
    private static native Seams chosen();

    private static native When when();

    static native int amount();

    static Seams current() {
        return WHEN == When.ALWAYS || WHEN.holds() ? CHOSEN : HEALTHY;
    }

    static long millis() {
        return amount() * 1000L;
    }

    static boolean begun() {
        return Story.ender != null;
    }

    static boolean isHook(Thread thread) {
        return Story.hooks.contains(thread);
    }

    static boolean inHook() {
        return isHook(Thread.currentThread());
    }

    static boolean isVirtual(Thread thread) {
        return thread.getClass().getName().endsWith("VirtualThread");
    }

    static void die(int status) {
        HEALTHY.halt(status);
    }

    @SuppressWarnings("ThreadJoinLoop") // the library that it recommends is not in java.base
    static void await(Thread thread) {
        while (true) {
            try {
                thread.join();
                return;
            } catch (InterruptedException e) {
                // Only a fault that is about interrupts gives way to one.
            }
        }
    }

    static void pause(long millis) {
        long end = System.nanoTime() + millis * 1_000_000;
        while (System.nanoTime() < end) {
            Thread.interrupted();
            LockSupport.parkNanos(end - System.nanoTime());
        }
    }

    static void forever() {
        while (true) {
            Thread.interrupted();
            LockSupport.park();
        }
    }

    static Thread background(Runnable task) {
        Thread thread = new Thread(task, "background");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    /** The program's live threads that pass the test, but for the caller and the one that stands in for main. */
    static List<Thread> others(Predicate<Thread> test) {
        List<Thread> found = new ArrayList<>();
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            ThreadGroup group = thread.getThreadGroup();
            boolean jdks = group == null
                    || Set.of("system", "InnocuousThreadGroup").contains(group.getName())
                    || Set.of("DestroyJavaVM", "last resort").contains(thread.getName());
            if (!jdks && thread != Thread.currentThread() && test.test(thread)) {
                found.add(thread);
            }
        }
        return found;
    }
}
