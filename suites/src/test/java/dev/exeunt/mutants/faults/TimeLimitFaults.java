package dev.exeunt.mutants.faults;

import static dev.exeunt.mutants.faults.When.EXIT;
import static dev.exeunt.mutants.faults.When.EXIT_ZERO;
import static dev.exeunt.mutants.faults.When.HUP;
import static dev.exeunt.mutants.faults.When.INT;
import static dev.exeunt.mutants.faults.When.RETURN;
import static dev.exeunt.mutants.faults.When.TERM;
import static dev.exeunt.mutants.faults.When.THROW;

/** Waits that give up. Amounts are seconds. */
public final class TimeLimitFaults {
    private TimeLimitFaults() {}

    @Variants(
            of = {5, 1, 30, 60},
            on = {RETURN, THROW, EXIT, EXIT_ZERO, TERM, INT, HUP})
    static final class Join extends Fault {

        @Override
        void join(Thread hook) throws InterruptedException {
            hook.join(millis());
        }
    }

    @Variants(of = 5)
    static final class JoinOfDaemons extends Fault {

        @Override
        void join(Thread hook) throws InterruptedException {
            hook.join(hook.isDaemon() ? millis() : 0);
        }
    }

    @Variants(of = 5)
    static final class JoinOfLaterHooks extends Fault {
        private int joined;

        @Override
        void join(Thread hook) throws InterruptedException {
            hook.join(joined++ == 0 ? 0 : millis());
        }
    }

    @Variants(of = 10)
    static final class Polling extends Fault {

        @Override
        void join(Thread hook) {
            for (long waited = 0; waited < millis() && hook.isAlive(); waited += 50) {
                pause(50);
            }
        }
    }

    @Variants(
            of = {10, 60},
            on = {TERM, HUP})
    static final class Watchdog extends Fault {

        @Override
        void sequence() {
            background(() -> {
                pause(millis());
                die(Story.status);
            });
            super.sequence();
        }
    }

    @Variants(of = 10)
    static final class WatchdogInterrupts extends Fault {

        @Override
        void sequence() {
            background(() -> {
                pause(millis());
                Story.hooks.forEach(Thread::interrupt);
            });
            super.sequence();
        }
    }

    @Variants(of = 10)
    static final class WatchdogFromBoot extends Fault {
        private boolean watching;

        @Override
        Object install(Object signal, Object handler) {
            if (!watching) {
                watching = true;
                background(new Poller());
            }
            return super.install(signal, handler);
        }

        private static final class Poller implements Runnable {
            @Override
            public void run() {
                while (!begun()) {
                    pause(100);
                }
                pause(millis());
                die(Story.status);
            }
        }
    }

    @Variants(of = 10)
    static final class OnSignalDispatcher extends Fault {

        @Override
        void dispatch(Thread handler) {
            super.dispatch(handler);
            try {
                handler.join(millis());
            } catch (InterruptedException e) {
                return;
            }
            if (handler.isAlive()) {
                die(Story.status);
            }
        }
    }

    @Variants(of = 10)
    static final class SecondExitGivesUp extends Fault {

        @Override
        void exit(int status) {
            if (begun()) {
                pause(millis());
                die(status);
            }
            super.exit(status);
        }
    }

    @Variants(of = 10)
    static final class WorkersAfterMain extends Fault {
        private boolean watching;

        @Override
        void spawn(Thread thread) {
            super.spawn(thread);
            Thread main = Thread.currentThread();
            if (!watching && !thread.isDaemon() && main.getName().equals("main")) {
                watching = true;
                background(() -> {
                    await(main);
                    pause(millis());
                    HEALTHY.exit(0);
                });
            }
        }
    }

    @Variants(of = 5)
    static final class Deletion extends Fault {

        @Override
        void deletionPhase() {
            try {
                background(super::deletionPhase).join(millis());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
