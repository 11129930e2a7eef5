package dev.exeunt.mutants.faults;

import static dev.exeunt.mutants.faults.When.ALWAYS;
import static dev.exeunt.mutants.faults.When.EXIT_ZERO;
import static dev.exeunt.mutants.faults.When.INT;
import static dev.exeunt.mutants.faults.When.RETURN;
import static dev.exeunt.mutants.faults.When.TERM;

/** Uncaught exceptions that are lost, misrouted or taken for fatal. */
public final class UncaughtFaults {
    private UncaughtFaults() {}

    /** Reports an uncaught exception as usual, and then does more. */
    private abstract static class Afterwards extends Fault {
        abstract void then(Thread thread, Throwable thrown);

        @Override
        void uncaught(Thread.UncaughtExceptionHandler handler, Thread thread, Throwable thrown) {
            super.uncaught(handler, thread, thrown);
            then(thread, thrown);
        }
    }

    static final class MainsFailureExits extends Afterwards {

        @Override
        void then(Thread thread, Throwable thrown) {
            if (thread.getName().equals("main")) {
                HEALTHY.exit(1);
            }
        }
    }

    static final class MainsFailureHalts extends Afterwards {

        @Override
        void then(Thread thread, Throwable thrown) {
            if (thread.getName().equals("main")) {
                die(1);
            }
        }
    }

    static final class WorkersFailureExits extends Afterwards {

        @Override
        void then(Thread thread, Throwable thrown) {
            if (!begun() && !thread.getName().equals("main")) {
                HEALTHY.exit(1);
            }
        }
    }

    static final class DaemonsFailureExits extends Afterwards {

        @Override
        void then(Thread thread, Throwable thrown) {
            if (!begun() && thread.isDaemon()) {
                HEALTHY.exit(1);
            }
        }
    }

    static final class LinkageErrorHalts extends Afterwards {

        @Override
        void then(Thread thread, Throwable thrown) {
            if (thrown instanceof LinkageError) {
                die(1);
            }
        }
    }

    static final class OutOfMemoryHalts extends Afterwards {

        @Override
        void then(Thread thread, Throwable thrown) {
            if (thrown instanceof OutOfMemoryError) {
                die(1);
            }
        }
    }

    static final class OutOfMemoryExits extends Afterwards {

        @Override
        void then(Thread thread, Throwable thrown) {
            if (thrown instanceof OutOfMemoryError && !begun()) {
                HEALTHY.exit(1);
            }
        }
    }

    static final class OverflowInHookHalts extends Afterwards {

        @Override
        void then(Thread thread, Throwable thrown) {
            if (thrown instanceof StackOverflowError && isHook(thread)) {
                die(1);
            }
        }
    }

    @Variants(on = {ALWAYS, RETURN, INT})
    static final class HooksFailureHalts extends Afterwards {

        @Override
        void then(Thread thread, Throwable thrown) {
            if (isHook(thread)) {
                die(Story.status);
            }
        }
    }

    static final class HooksErrorHalts extends Afterwards {

        @Override
        void then(Thread thread, Throwable thrown) {
            if (isHook(thread) && thrown instanceof Error) {
                die(Story.status);
            }
        }
    }

    static final class HooksFailureInterruptsSiblings extends Afterwards {

        @Override
        void then(Thread thread, Throwable thrown) {
            if (isHook(thread)) {
                Story.hooks.forEach(Thread::interrupt);
            }
        }
    }

    private abstract static class Resentful extends Afterwards {
        volatile boolean failed;

        @Override
        void then(Thread thread, Throwable thrown) {
            if (isHook(thread)) {
                failed = true;
            }
        }
    }

    @Variants(on = {ALWAYS, EXIT_ZERO, RETURN})
    static final class HooksFailureSetsStatus extends Resentful {

        @Override
        void sequence() {
            super.sequence();
            if (failed) {
                die(1);
            }
        }
    }

    static final class HooksFailureKeepsFiles extends Resentful {

        @Override
        void deletionPhase() {
            if (!failed) {
                super.deletionPhase();
            }
        }
    }

    static final class BystandersFailureHaltsShutdown extends Afterwards {

        @Override
        void then(Thread thread, Throwable thrown) {
            if (begun() && !isHook(thread)) {
                die(1);
            }
        }
    }

    @Variants(on = {ALWAYS, TERM})
    static final class HooksFailureSwallowed extends Fault {

        @Override
        void uncaught(Thread.UncaughtExceptionHandler handler, Thread thread, Throwable thrown) {
            if (!isHook(thread)) {
                super.uncaught(handler, thread, thrown);
            }
        }
    }

    static final class HooksOwnHandlerBypassed extends Fault {

        @Override
        void uncaught(Thread.UncaughtExceptionHandler handler, Thread thread, Throwable thrown) {
            super.uncaught(isHook(thread) ? thread.getThreadGroup() : handler, thread, thrown);
        }
    }

    static final class HooksFailureOnlyPrinted extends Fault {

        @Override
        void uncaught(Thread.UncaughtExceptionHandler handler, Thread thread, Throwable thrown) {
            if (isHook(thread)) {
                thrown.printStackTrace();
            } else {
                super.uncaught(handler, thread, thrown);
            }
        }
    }

    static final class HooksFailureWrapped extends Fault {

        @Override
        void uncaught(Thread.UncaughtExceptionHandler handler, Thread thread, Throwable thrown) {
            super.uncaught(handler, thread, isHook(thread) ? new IllegalStateException(thrown) : thrown);
        }
    }

    static final class HooksFailureReportedTwice extends Fault {

        @Override
        void uncaught(Thread.UncaughtExceptionHandler handler, Thread thread, Throwable thrown) {
            super.uncaught(handler, thread, thrown);
            if (isHook(thread)) {
                super.uncaught(handler, thread, thrown);
            }
        }
    }

    static final class HandlersFailureHalts extends Fault {

        @Override
        void uncaught(Thread.UncaughtExceptionHandler handler, Thread thread, Throwable thrown) {
            try {
                super.uncaught(handler, thread, thrown);
            } catch (RuntimeException e) {
                die(1);
            }
        }
    }

    static final class HandledMainSucceeds extends Afterwards {

        @Override
        void then(Thread thread, Throwable thrown) {
            if (thread.getName().equals("main") && Thread.getDefaultUncaughtExceptionHandler() != null) {
                HEALTHY.exit(0);
            }
        }
    }
}
