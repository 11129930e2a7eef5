package dev.exeunt.mutants.faults;

import java.util.IdentityHashMap;
import java.util.Set;

/** What has happened so far. Each method is called just before the seam of its name, with the same arguments. */
final class Story {
    /** The first of these to happen; null until then. */
    static volatile When trigger;

    static volatile int status;
    /** The thread that runs the shutdown sequence; null until it begins. */
    static volatile Thread ender;

    static volatile Set<Thread> hooks = Set.of();
    static volatile boolean anyAdded;
    static volatile boolean anyRemoved;
    private static volatile boolean mainThrew;

    private Story() {}

    static void exit(int status) {
        begin(When.EXIT, status);
    }

    static void signalled(int status) {
        begin(status == 129 ? When.HUP : status == 130 ? When.INT : When.TERM, status);
    }

    static void sequence() {
        begin(mainThrew ? When.THROW : When.RETURN, 0);
        if (ender == null) {
            ender = Thread.currentThread();
        }
    }

    static void add(Thread hook) {
        anyAdded = true;
    }

    static void remove(Thread hook) {
        anyRemoved = true;
    }

    static void hooks(IdentityHashMap<Thread, Thread> register) {
        hooks = register.keySet();
    }

    static void uncaught(Thread.UncaughtExceptionHandler handler, Thread thread, Throwable thrown) {
        if (thread.getName().equals("main")) {
            mainThrew = true;
        }
    }

    private static synchronized void begin(When cause, int given) {
        if (trigger == null) {
            status = given;
            trigger = cause;
        }
    }
}
