package dev.exeunt.mutants.faults;

import static dev.exeunt.mutants.faults.When.ALWAYS;
import static dev.exeunt.mutants.faults.When.EXIT_ZERO;
import static dev.exeunt.mutants.faults.When.INT;
import static dev.exeunt.mutants.faults.When.RETURN;
import static dev.exeunt.mutants.faults.When.TERM;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/** Wrong treatment of the thread that calls exit, be it the first, a second or a hook. */
public final class ExitFaults {
    private ExitFaults() {}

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
}
