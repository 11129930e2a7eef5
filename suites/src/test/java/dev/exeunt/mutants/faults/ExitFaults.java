package dev.exeunt.mutants.faults;

import static dev.exeunt.mutants.faults.When.ALWAYS;
import static dev.exeunt.mutants.faults.When.EXIT;
import static dev.exeunt.mutants.faults.When.EXIT_ABOVE_127;
import static dev.exeunt.mutants.faults.When.EXIT_NEGATIVE;
import static dev.exeunt.mutants.faults.When.EXIT_ZERO;
import static dev.exeunt.mutants.faults.When.HUP;
import static dev.exeunt.mutants.faults.When.INT;
import static dev.exeunt.mutants.faults.When.NO_HOOKS;
import static dev.exeunt.mutants.faults.When.RETURN;
import static dev.exeunt.mutants.faults.When.TERM;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/** Wrong statuses, and wrong treatment of a second caller. */
public final class ExitFaults {
    private ExitFaults() {}

    @Variants(on = {EXIT, EXIT_NEGATIVE, EXIT_ABOVE_127, NO_HOOKS, TERM, HUP})
    static final class StatusLost extends Fault {

        @Override
        void finish(int status) {
            super.finish(0);
        }
    }

    static final class FailureIsAlwaysOne extends Fault {

        @Override
        void exit(int status) {
            super.exit(status == 0 ? 0 : 1);
        }
    }

    static final class StatusAbsolute extends Fault {

        @Override
        void exit(int status) {
            super.exit(Math.abs(status));
        }
    }

    static final class StatusClamped extends Fault {

        @Override
        void exit(int status) {
            super.exit(Math.min(status, 255));
        }
    }

    static final class StatusOfSevenBits extends Fault {

        @Override
        void exit(int status) {
            super.exit(status & 0x7F);
        }
    }

    static final class NegativeRefused extends Fault {

        @Override
        void exit(int status) {
            if (status < 0) {
                throw new IllegalArgumentException();
            }
            super.exit(status);
        }
    }

    static final class MainsFailureSticks extends Fault {
        private volatile boolean failed;

        @Override
        void uncaught(Thread.UncaughtExceptionHandler handler, Thread thread, Throwable thrown) {
            failed |= thread.getName().equals("main");
            super.uncaught(handler, thread, thrown);
        }

        @Override
        void exit(int status) {
            super.exit(failed && status == 0 ? 1 : status);
        }
    }

    static final class FromDaemonHalts extends Fault {

        @Override
        void exit(int status) {
            if (Thread.currentThread().isDaemon() && !begun()) {
                die(status);
            }
            super.exit(status);
        }
    }

    static final class FromVirtualThreadHalts extends Fault {

        @Override
        void exit(int status) {
            if (isVirtual(Thread.currentThread())) {
                die(status);
            }
            super.exit(status);
        }
    }

    static final class FromWorkerEndsOnlyIt extends Fault {

        @Override
        void exit(int status) {
            if (!Thread.currentThread().getName().equals("main") && !begun()) {
                throw new IllegalStateException();
            }
            super.exit(status);
        }
    }

    static final class ReturnsAtOnce extends Fault {

        @Override
        void exit(int status) {
            new Thread(() -> super.exit(status), "exit").start();
        }
    }

    static final class CallerUnwound extends Fault {

        @Override
        void finish(int status) {
            Thread caller = Thread.currentThread();
            background(() -> {
                await(caller);
                die(status);
            });
            throw new IllegalStateException();
        }
    }

    @Variants(on = {ALWAYS, RETURN, TERM, INT, EXIT_ZERO})
    static final class SecondHalts extends Fault {

        @Override
        void exit(int status) {
            if (begun()) {
                die(status);
            }
            super.exit(status);
        }
    }

    @Variants(on = {ALWAYS, RETURN, TERM})
    static final class SecondHaltsOnSuccess extends Fault {

        @Override
        void exit(int status) {
            if (begun() && status == 0) {
                die(0);
            }
            super.exit(status);
        }
    }

    @Variants(on = {ALWAYS, RETURN})
    static final class SecondReturns extends Fault {

        @Override
        void exit(int status) {
            if (!begun()) {
                super.exit(status);
            }
        }
    }

    static final class SecondReturnsIfSameStatus extends Fault {

        @Override
        void exit(int status) {
            if (!begun() || status != Story.status) {
                super.exit(status);
            }
        }
    }

    static final class SecondReturnsIfWorker extends Fault {

        @Override
        void exit(int status) {
            if (!begun() || inHook() || Thread.currentThread().isDaemon()) {
                super.exit(status);
            }
        }
    }

    static final class SecondFreedByInterrupt extends Fault {

        @Override
        void exit(int status) {
            if (!begun()) {
                super.exit(status);
            }
            while (!Thread.interrupted()) {
                LockSupport.park();
            }
        }
    }

    @Variants(on = {ALWAYS, EXIT_ZERO, TERM})
    static final class LastStatusWins extends Fault {
        private volatile Integer last;

        @Override
        void exit(int status) {
            last = status;
            super.exit(status);
        }

        @Override
        void finish(int status) {
            super.finish(last == null ? status : last);
        }
    }

    static final class HighestStatusWins extends Fault {
        private final AtomicInteger highest = new AtomicInteger(Integer.MIN_VALUE);

        @Override
        void exit(int status) {
            highest.accumulateAndGet(status, Math::max);
            super.exit(status);
        }

        @Override
        void finish(int status) {
            super.finish(Math.max(status, highest.get()));
        }
    }

    @Variants(on = {ALWAYS, TERM})
    static final class InHookReturns extends Fault {

        @Override
        void exit(int status) {
            if (!inHook()) {
                super.exit(status);
            }
        }
    }

    static final class InHookThrows extends Fault {

        @Override
        void exit(int status) {
            if (inHook()) {
                throw new IllegalStateException();
            }
            super.exit(status);
        }
    }

    static final class InHookCountsAsDone extends Fault {
        private final Set<Thread> exited = ConcurrentHashMap.newKeySet();

        @Override
        void exit(int status) {
            exited.add(Thread.currentThread());
            super.exit(status);
        }

        @Override
        void join(Thread hook) {
            while (hook.isAlive() && !exited.contains(hook)) {
                pause(20);
            }
        }
    }

    static final class StatusOpenAfterTheHooks extends Fault {
        private volatile int chosen;
        private volatile boolean hooksRunning;

        @Override
        void exit(int status) {
            if (!hooksRunning) {
                chosen = status;
            }
            super.exit(status);
        }

        @Override
        void hookPhase() {
            hooksRunning = true;
            super.hookPhase();
            hooksRunning = false;
        }

        @Override
        void finish(int status) {
            super.finish(Story.trigger == EXIT ? chosen : status);
        }
    }
}
