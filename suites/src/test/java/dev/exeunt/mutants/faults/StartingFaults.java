package dev.exeunt.mutants.faults;

import static dev.exeunt.mutants.faults.When.ALWAYS;
import static dev.exeunt.mutants.faults.When.EXIT;
import static dev.exeunt.mutants.faults.When.EXIT_ABOVE_127;
import static dev.exeunt.mutants.faults.When.EXIT_NEGATIVE;
import static dev.exeunt.mutants.faults.When.EXIT_ZERO;
import static dev.exeunt.mutants.faults.When.HUP;
import static dev.exeunt.mutants.faults.When.INT;
import static dev.exeunt.mutants.faults.When.REMOVAL;
import static dev.exeunt.mutants.faults.When.RETURN;
import static dev.exeunt.mutants.faults.When.TERM;
import static dev.exeunt.mutants.faults.When.THROW;

import java.util.ArrayList;
import java.util.List;

/** Which hooks are started, when, and on what thread. */
public final class StartingFaults {
    private StartingFaults() {}

    @Variants(on = {ALWAYS, TERM, INT, HUP, THROW, EXIT_ZERO})
    static final class Serial extends Fault {

        @Override
        void start(Thread hook) {
            super.start(hook);
            await(hook);
        }
    }

    @Variants(on = {ALWAYS, RETURN, HUP})
    static final class OnCallersThread extends Fault {

        @Override
        void start(Thread hook) {
            Runnable task = hook;
            task.run();
        }
    }

    static final class OnFreshThreads extends Fault {
        private final List<Thread> stand = new ArrayList<>();

        @Override
        void start(Thread hook) {
            stand.add(background(hook));
        }

        @Override
        void join(Thread hook) {
            stand.forEach(Fault::await);
        }
    }

    @Variants(of = {2, 16, 256, 1024})
    static final class Batches extends Fault {
        private final List<Thread> batch = new ArrayList<>();

        @Override
        void start(Thread hook) {
            if (batch.size() == amount()) {
                batch.forEach(Fault::await);
                batch.clear();
            }
            batch.add(hook);
            super.start(hook);
        }
    }

    @Variants(of = {32, 1000, 2048})
    static final class Cap extends Fault {
        private int started;

        @Override
        void start(Thread hook) {
            if (started++ < amount()) {
                super.start(hook);
            }
        }
    }

    @Variants(on = {RETURN, THROW, EXIT, EXIT_ZERO, EXIT_NEGATIVE, EXIT_ABOVE_127, TERM, INT, HUP, REMOVAL})
    static final class NoneStarted extends Fault {

        @Override
        void start(Thread hook) {}
    }

    @Variants(on = {ALWAYS, INT})
    static final class DaemonsSkipped extends Fault {

        @Override
        void start(Thread hook) {
            if (!hook.isDaemon()) {
                super.start(hook);
            }
        }
    }

    static final class PlainThreadsSkipped extends Fault {

        @Override
        void start(Thread hook) {
            if (hook.getClass() != Thread.class) {
                super.start(hook);
            }
        }
    }

    static final class VirtualHooksSkipped extends Fault {

        @Override
        void start(Thread hook) {
            if (!isVirtual(hook)) {
                super.start(hook);
            }
        }
    }

    static final class InterruptedHooksSkipped extends Fault {

        @Override
        void start(Thread hook) {
            if (!hook.isInterrupted()) {
                super.start(hook);
            }
        }
    }

    static final class SkippedWhenCallerIsInterrupted extends Fault {

        @Override
        void start(Thread hook) {
            if (!Thread.currentThread().isInterrupted()) {
                super.start(hook);
            }
        }
    }

    static final class PriorityTiers extends Fault {

        @Override
        void hookPhase() {
            super.hookPhase();
            Story.hooks.stream()
                    .filter(hook -> hook.getPriority() < Thread.NORM_PRIORITY)
                    .forEach(hook -> {
                        super.start(hook);
                        await(hook);
                    });
        }

        @Override
        void start(Thread hook) {
            if (hook.getPriority() >= Thread.NORM_PRIORITY) {
                super.start(hook);
            }
        }
    }

    @Variants(on = {ALWAYS, THROW, HUP})
    static final class RunTwice extends Fault {

        @Override
        void hookPhase() {
            super.hookPhase();
            Story.hooks.forEach(Runnable::run);
        }
    }

    static final class OverriddenStartBypassed extends Fault {

        @Override
        void start(Thread hook) {
            spawn(hook);
        }
    }

    static final class StartFailureHalts extends Fault {

        @Override
        void start(Thread hook) {
            try {
                super.start(hook);
            } catch (RuntimeException e) {
                die(1);
            }
        }
    }

    @Variants(on = {ALWAYS, RETURN})
    static final class NoNewThreads extends Fault {

        @Override
        void spawn(Thread thread) {
            if (inHook()) {
                throw new IllegalThreadStateException();
            }
            super.spawn(thread);
        }
    }

    static final class UnderRuntimesMonitor extends Fault {

        @Override
        void hookPhase() {
            synchronized (Runtime.getRuntime()) {
                super.hookPhase();
            }
        }
    }

    static final class UnderRegistersLock extends Fault {
        private final Object lock = new Object();

        @Override
        void add(Thread hook) {
            synchronized (lock) {
                super.add(hook);
            }
        }

        @Override
        void hookPhase() {
            synchronized (lock) {
                super.hookPhase();
            }
        }
    }
}
