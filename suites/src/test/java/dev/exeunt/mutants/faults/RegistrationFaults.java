package dev.exeunt.mutants.faults;

import static dev.exeunt.mutants.faults.When.ALWAYS;
import static dev.exeunt.mutants.faults.When.EXIT_ZERO;
import static dev.exeunt.mutants.faults.When.HUP;
import static dev.exeunt.mutants.faults.When.INT;
import static dev.exeunt.mutants.faults.When.RETURN;
import static dev.exeunt.mutants.faults.When.TERM;
import static dev.exeunt.mutants.faults.When.THROW;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/** Wrong answers from adding and removing. */
public final class RegistrationFaults {
    private RegistrationFaults() {}

    static final class DuplicateIgnored extends Fault {

        @Override
        void add(Thread hook) {
            super.remove(hook);
            super.add(hook);
        }
    }

    static final class DuplicateUnregisters extends Fault {

        @Override
        void add(Thread hook) {
            if (super.remove(hook)) {
                throw new IllegalArgumentException();
            }
            super.add(hook);
        }
    }

    static final class WrongExceptionForArgument extends Fault {

        @Override
        void add(Thread hook) {
            try {
                super.add(hook);
            } catch (IllegalArgumentException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    static final class WaitingThreadAccepted extends Fault {

        @Override
        void add(Thread hook) {
            if (hook.getState() != Thread.State.WAITING) {
                super.add(hook);
            }
        }
    }

    static final class SleepingThreadAccepted extends Fault {

        @Override
        void add(Thread hook) {
            if (hook.getState() != Thread.State.TIMED_WAITING) {
                super.add(hook);
            }
        }
    }

    static final class NullIgnored extends Fault {

        @Override
        void add(Thread hook) {
            if (hook != null) {
                super.add(hook);
            }
        }
    }

    static final class NullNotFound extends Fault {

        @Override
        boolean remove(Thread hook) {
            return hook != null && super.remove(hook);
        }
    }

    @Variants(of = 1000)
    static final class AddLimit extends Fault {
        private final AtomicInteger added = new AtomicInteger();

        @Override
        void add(Thread hook) {
            if (added.incrementAndGet() > amount()) {
                throw new IllegalStateException();
            }
            super.add(hook);
        }
    }

    static final class DaemonsRequestIgnored extends Fault {

        @Override
        void add(Thread hook) {
            if (begun() || !Thread.currentThread().isDaemon()) {
                super.add(hook);
            }
        }
    }

    static final class RemoveAlwaysTrue extends Fault {

        @Override
        boolean remove(Thread hook) {
            super.remove(hook);
            return true;
        }
    }

    static final class RemoveOnlyPretends extends Fault {

        @Override
        boolean remove(Thread hook) {
            boolean found = super.remove(hook);
            if (found && !hook.isAlive()) {
                super.add(hook);
            }
            return found;
        }
    }

    static final class RemoveOfStrangerThrows extends Fault {

        @Override
        boolean remove(Thread hook) {
            if (!super.remove(hook)) {
                throw new IllegalArgumentException();
            }
            return true;
        }
    }

    static final class RemovedForGood extends Fault {
        private final Set<Thread> removed = Collections.newSetFromMap(new IdentityHashMap<>());

        @Override
        synchronized boolean remove(Thread hook) {
            return super.remove(hook) && removed.add(hook);
        }

        @Override
        void start(Thread hook) {
            if (!removed.contains(hook)) {
                super.start(hook);
            }
        }
    }

    static final class ClosedOnceMainHasEnded extends Fault {
        private final Thread main = Thread.currentThread();

        @Override
        void add(Thread hook) {
            if (!main.isAlive()) {
                throw new IllegalStateException();
            }
            super.add(hook);
        }
    }

    @Variants(on = {ALWAYS, RETURN, THROW, INT, EXIT_ZERO})
    static final class LateAddIgnored extends Fault {

        @Override
        void add(Thread hook) {
            if (!begun()) {
                super.add(hook);
            }
        }
    }

    static final class LateAddStarts extends Fault {

        @Override
        void add(Thread hook) {
            if (begun()) {
                hook.start();
            } else {
                super.add(hook);
            }
        }
    }

    static final class LateAddIgnoredOutsideHooks extends Fault {

        @Override
        void add(Thread hook) {
            if (!begun() || inHook()) {
                super.add(hook);
            }
        }
    }

    static final class LateFirstAddIgnored extends Fault {
        private volatile boolean used;

        @Override
        void add(Thread hook) {
            if (used || !begun()) {
                used = true;
                super.add(hook);
            }
        }
    }

    @Variants(on = {ALWAYS, TERM, HUP})
    static final class LateRemoveIsFalse extends Fault {

        @Override
        boolean remove(Thread hook) {
            return !begun() && super.remove(hook);
        }
    }

    static final class HookMayRemoveItself extends Fault {

        @Override
        boolean remove(Thread hook) {
            return (hook == Thread.currentThread() && inHook()) || super.remove(hook);
        }
    }

    static final class ReopensAfterTheHooks extends Fault {
        private volatile boolean done;

        @Override
        void hookPhase() {
            super.hookPhase();
            done = true;
        }

        @Override
        void add(Thread hook) {
            if (!done) {
                super.add(hook);
            }
        }
    }
}
