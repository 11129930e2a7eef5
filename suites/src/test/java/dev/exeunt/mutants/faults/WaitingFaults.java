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
import java.util.Collections;
import java.util.List;

/** Which hooks are awaited, and what ends the wait. */
public final class WaitingFaults {
    private WaitingFaults() {}

    @Variants(on = {RETURN, THROW, EXIT, EXIT_ZERO, EXIT_NEGATIVE, EXIT_ABOVE_127, TERM, INT, HUP, REMOVAL})
    static final class NoneAwaited extends Fault {

        @Override
        void join(Thread hook) throws InterruptedException {
            settle(hook);
        }
    }

    @Variants(on = {ALWAYS, RETURN, INT, EXIT_ZERO})
    static final class DaemonsNotAwaited extends Fault {

        @Override
        void join(Thread hook) throws InterruptedException {
            if (hook.isDaemon()) {
                settle(hook);
            } else {
                super.join(hook);
            }
        }
    }

    @Variants(on = {ALWAYS, RETURN})
    static final class VirtualHooksNotAwaited extends Fault {

        @Override
        void join(Thread hook) throws InterruptedException {
            if (isVirtual(hook)) {
                settle(hook);
            } else {
                super.join(hook);
            }
        }
    }

    static final class ChildProcessesAwaited extends Fault {

        @Override
        void sequence() {
            super.sequence();
            while (ProcessHandle.current().children().findAny().isPresent()) {
                pause(100);
            }
        }
    }

    @Variants(of = {1, 32, 128})
    static final class OnlyFirstAwaited extends Fault {
        private int joined;

        @Override
        void join(Thread hook) throws InterruptedException {
            if (joined++ < amount()) {
                super.join(hook);
            } else {
                settle(hook);
            }
        }
    }

    static final class OnlyLastAwaited extends Fault {
        private Thread last;

        @Override
        void start(Thread hook) {
            last = hook;
            super.start(hook);
        }

        @Override
        void join(Thread hook) throws InterruptedException {
            super.join(last);
        }
    }

    static final class LastNotAwaited extends Fault {
        private int joined;

        @Override
        void join(Thread hook) throws InterruptedException {
            if (++joined == 1 || joined < Story.hooks.size()) {
                super.join(hook);
            }
        }
    }

    static final class BlockedCountsAsDone extends Fault {

        @Override
        void join(Thread hook) {
            while (hook.isAlive() && hook.getState() != Thread.State.BLOCKED) {
                pause(20);
            }
        }
    }

    static final class WaitingCountsAsDone extends Fault {

        @Override
        void join(Thread hook) {
            while (hook.isAlive() && hook.getState() != Thread.State.WAITING) {
                pause(20);
            }
        }
    }

    static final class WakeUpCountsAsDone extends Fault {
        @Override
        @SuppressWarnings("WaitNotInLoop")
        void join(Thread hook) throws InterruptedException {
            synchronized (hook) {
                if (hook.isAlive()) {
                    hook.wait();
                }
            }
        }
    }

    @Variants(
            of = {1, 3},
            on = {RETURN, TERM})
    static final class InterruptAbandons extends Fault {
        private int interrupts;

        @Override
        void join(Thread hook) throws InterruptedException {
            try {
                super.join(hook);
            } catch (InterruptedException e) {
                if (++interrupts < amount()) {
                    throw e;
                }
            }
        }
    }

    static final class InterruptPassedOn extends Fault {

        @Override
        void join(Thread hook) throws InterruptedException {
            try {
                super.join(hook);
            } catch (InterruptedException e) {
                hook.interrupt();
                throw e;
            }
        }
    }

    @Variants(on = {ALWAYS, RETURN})
    static final class HooksThreadsAwaited extends Fault {
        private final List<Thread> children = Collections.synchronizedList(new ArrayList<>());

        @Override
        void spawn(Thread thread) {
            if (inHook() && !thread.isDaemon()) {
                children.add(thread);
            }
            super.spawn(thread);
        }

        @Override
        void hookPhase() {
            super.hookPhase();
            List.copyOf(children).forEach(Fault::await);
        }
    }

    @Variants(on = {EXIT, EXIT_ZERO, TERM, INT})
    static final class WorkersAwaited extends Fault {

        @Override
        void finish(int status) {
            others(thread -> !thread.isDaemon() && !thread.getName().equals("main"))
                    .forEach(Fault::await);
            super.finish(status);
        }
    }

    @Variants(on = {RETURN, THROW, EXIT})
    static final class DaemonsAwaited extends Fault {

        @Override
        void sequence() {
            super.sequence();
            others(Thread::isDaemon).forEach(Fault::await);
        }
    }

    /** Lets a hook that has only a little to do finish, so that only a hook that waits shows the fault. */
    private static void settle(Thread hook) throws InterruptedException {
        while (hook.getState() == Thread.State.RUNNABLE) {
            hook.join(1);
        }
    }
}
