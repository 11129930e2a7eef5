package dev.exeunt.mutants.faults;

import static dev.exeunt.mutants.faults.When.ALWAYS;
import static dev.exeunt.mutants.faults.When.EXIT;
import static dev.exeunt.mutants.faults.When.EXIT_ABOVE_127;
import static dev.exeunt.mutants.faults.When.EXIT_NEGATIVE;
import static dev.exeunt.mutants.faults.When.EXIT_ZERO;
import static dev.exeunt.mutants.faults.When.HUP;
import static dev.exeunt.mutants.faults.When.NO_HOOKS;
import static dev.exeunt.mutants.faults.When.TERM;

import java.util.concurrent.atomic.AtomicInteger;

/** Exits that end the JVM with the wrong status, or refuse one. */
public final class StatusFaults {
    private StatusFaults() {}

    @Variants(on = {EXIT, EXIT_NEGATIVE, EXIT_ABOVE_127, NO_HOOKS, TERM, HUP})
    static final class Lost extends Fault {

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

    static final class Absolute extends Fault {

        @Override
        void exit(int status) {
            super.exit(Math.abs(status));
        }
    }

    static final class Clamped extends Fault {

        @Override
        void exit(int status) {
            super.exit(Math.min(status, 255));
        }
    }

    static final class OfSevenBits extends Fault {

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

    @Variants(on = {ALWAYS, EXIT_ZERO, TERM})
    static final class LastWins extends Fault {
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

    static final class HighestWins extends Fault {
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

    static final class OpenAfterTheHooks extends Fault {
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
