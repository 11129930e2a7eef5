package dev.exeunt.mutants.faults;

import static dev.exeunt.mutants.faults.When.ALWAYS;
import static dev.exeunt.mutants.faults.When.EXIT;
import static dev.exeunt.mutants.faults.When.EXIT_ZERO;
import static dev.exeunt.mutants.faults.When.HUP;
import static dev.exeunt.mutants.faults.When.INT;
import static dev.exeunt.mutants.faults.When.NO_HOOKS;
import static dev.exeunt.mutants.faults.When.RETURN;
import static dev.exeunt.mutants.faults.When.TERM;
import static dev.exeunt.mutants.faults.When.THROW;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** Signals that are handled wrongly, or that should not be handled. */
public final class SignalFaults {
    private SignalFaults() {}

    @Variants(of = {1, 2, 15})
    static final class Unhandled extends Fault {

        @Override
        Object install(Object signal, Object handler) {
            return signal.hashCode() == amount() ? null : super.install(signal, handler);
        }
    }

    @Variants(on = {TERM, INT, HUP, NO_HOOKS})
    static final class Ignored extends Fault {

        @Override
        void signalled(int status) {}
    }

    @Variants(on = {TERM, INT, HUP, NO_HOOKS})
    static final class Halts extends Fault {

        @Override
        void signalled(int status) {
            die(status);
        }
    }

    static final class StatusIsTheNumber extends Fault {

        @Override
        void signalled(int status) {
            super.signalled(status - 128);
        }
    }

    static final class StatusIsAlwaysTerms extends Fault {

        @Override
        void signalled(int status) {
            super.signalled(143);
        }
    }

    @Variants(
            of = {2, 3, 10},
            on = {INT, HUP})
    static final class RepeatHalts extends Fault {
        private final AtomicInteger signals = new AtomicInteger();

        @Override
        void signalled(int status) {
            if (signals.incrementAndGet() == amount()) {
                die(status);
            }
            super.signalled(status);
        }
    }

    @Variants(on = {RETURN, THROW, EXIT, EXIT_ZERO})
    static final class HaltsShutdown extends Fault {

        @Override
        void signalled(int status) {
            die(status);
        }
    }

    @Variants(on = {ALWAYS, RETURN})
    static final class IntHaltsShutdown extends Fault {

        @Override
        void signalled(int status) {
            if (begun() && status == 130) {
                die(status);
            }
            super.signalled(status);
        }
    }

    @Variants(on = {EXIT, EXIT_ZERO, TERM})
    static final class ReplacesStatus extends Fault {
        private volatile int last;

        @Override
        void signalled(int status) {
            last = status;
            super.signalled(status);
        }

        @Override
        void finish(int status) {
            super.finish(last == 0 ? status : last);
        }
    }

    static final class AsksTheSecurityManager extends Fault {

        @Override
        void signalled(int status) {
            Runtime.getRuntime().exit(status);
        }
    }

    static final class RepeatInterruptsHooks extends Fault {

        @Override
        void signalled(int status) {
            Story.hooks.forEach(Thread::interrupt);
            super.signalled(status);
        }
    }

    static final class IgnoredOnceMainHasEnded extends Fault {
        private final Thread main = Thread.currentThread();

        @Override
        void signalled(int status) {
            if (main.isAlive()) {
                super.signalled(status);
            }
        }
    }

    static final class OnTheDispatcher extends Fault {

        @Override
        void dispatch(Thread handler) {
            Runnable task = handler;
            task.run();
        }
    }

    static final class HandlerRestoredByAdd extends Fault {
        private final Map<Object, Object> handlers = new HashMap<>();

        @Override
        Object install(Object signal, Object handler) {
            Object previous = super.install(signal, handler);
            handlers.put(signal, handler);
            return previous;
        }

        @Override
        void add(Thread hook) {
            handlers.forEach(HEALTHY::install);
            super.add(hook);
        }
    }

    /** Shuts down on one more signal. */
    private abstract static class Extra extends Fault {
        private final String name;

        Extra(String name) {
            this.name = name;
        }

        @Override
        Object install(Object signal, Object handler) {
            try {
                super.install(signal.getClass().getConstructor(String.class).newInstance(name), handler);
            } catch (ReflectiveOperationException e) {
                throw new LinkageError(name, e);
            }
            return super.install(signal, handler);
        }
    }

    static final class HandlesUsr1 extends Extra {
        HandlesUsr1() {
            super("USR1");
        }
    }

    static final class HandlesAlrm extends Extra {
        HandlesAlrm() {
            super("ALRM");
        }
    }

    static final class HandlesAbrt extends Extra {
        HandlesAbrt() {
            super("ABRT");
        }
    }

    static final class HandlesWinch extends Extra {
        HandlesWinch() {
            super("WINCH");
        }
    }

    static final class HandlesCont extends Extra {
        HandlesCont() {
            super("CONT");
        }
    }

    static final class HandlesChld extends Extra {
        HandlesChld() {
            super("CHLD");
        }
    }
}
