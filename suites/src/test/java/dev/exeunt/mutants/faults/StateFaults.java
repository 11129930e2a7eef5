package dev.exeunt.mutants.faults;

import static dev.exeunt.mutants.faults.When.ALWAYS;
import static dev.exeunt.mutants.faults.When.EXIT;
import static dev.exeunt.mutants.faults.When.INT;
import static dev.exeunt.mutants.faults.When.RETURN;
import static dev.exeunt.mutants.faults.When.TERM;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.Arrays;

/** Threads, streams and the heap, disturbed on the way out. */
public final class StateFaults {
    private StateFaults() {}

    static final class HooksMadeDaemons extends Fault {

        @Override
        void start(Thread hook) {
            hook.setDaemon(true);
            super.start(hook);
        }
    }

    static final class HooksMadeWorkers extends Fault {

        @Override
        void start(Thread hook) {
            hook.setDaemon(false);
            super.start(hook);
        }
    }

    @Variants(on = {ALWAYS, TERM})
    static final class HooksMadeUrgent extends Fault {
        @Override
        @SuppressWarnings("ThreadPriorityCheck")
        void start(Thread hook) {
            hook.setPriority(Thread.MAX_PRIORITY);
            super.start(hook);
        }
    }

    static final class HooksRenamed extends Fault {

        @Override
        void start(Thread hook) {
            hook.setName("hook " + hook.getName());
            super.start(hook);
        }
    }

    static final class HooksLoseTheirLoader extends Fault {

        @Override
        void add(Thread hook) {
            super.add(hook);
            hook.setContextClassLoader(ClassLoader.getSystemClassLoader());
        }
    }

    static final class HooksInterrupted extends Fault {

        @Override
        void start(Thread hook) {
            super.start(hook);
            hook.interrupt();
        }
    }

    static final class AddClearsInterrupt extends Fault {

        @Override
        void add(Thread hook) {
            Thread.interrupted();
            super.add(hook);
        }
    }

    @Variants(on = {ALWAYS, RETURN})
    static final class DaemonsInterrupted extends Fault {

        @Override
        void sequence() {
            others(Thread::isDaemon).forEach(Thread::interrupt);
            super.sequence();
        }
    }

    @Variants(on = {EXIT, TERM, INT})
    static final class WorkersInterrupted extends Fault {

        @Override
        void sequence() {
            others(thread -> !thread.isDaemon()).forEach(Thread::interrupt);
            super.sequence();
        }
    }

    static final class InterruptedAfterTheHooks extends Fault {

        @Override
        void sequence() {
            super.sequence();
            others(thread -> true).forEach(Thread::interrupt);
            pause(300);
        }
    }

    @Variants(on = {ALWAYS, TERM})
    static final class OutputFlushed extends Fault {

        @Override
        void sequence() {
            super.sequence();
            System.out.flush();
        }
    }

    static final class OutputClosed extends Fault {

        @Override
        void sequence() {
            System.out.close();
            super.sequence();
        }
    }

    static final class ErrorsClosed extends Fault {

        @Override
        void sequence() {
            System.err.close();
            super.sequence();
        }
    }

    static final class InputClosed extends Fault {

        @Override
        void sequence() {
            try {
                System.in.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            super.sequence();
        }
    }

    @Variants(on = {ALWAYS, TERM})
    static final class AnnouncedOnOutput extends Fault {

        @Override
        void sequence() {
            new PrintStream(new FileOutputStream(FileDescriptor.out), true).println("Shutting down");
            super.sequence();
        }
    }

    @Variants(on = {ALWAYS, TERM})
    static final class ChildProcessesKilled extends Fault {

        @Override
        void sequence() {
            super.sequence();
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        }
    }

    @Variants(on = {ALWAYS, TERM})
    static final class CollectsFirst extends Fault {

        @Override
        void sequence() {
            System.gc();
            super.sequence();
        }
    }

    static final class FinalizesLast extends Fault {
        @Override
        @SuppressWarnings("removal")
        void sequence() {
            super.sequence();
            System.gc();
            System.runFinalization();
        }
    }

    static final class AwaitsFinalizers extends Fault {

        @Override
        void sequence() {
            super.sequence();
            if (Thread.getAllStackTraces().values().stream()
                    .flatMap(Arrays::stream)
                    .anyMatch(frame -> frame.getMethodName().equals("finalize"))) {
                forever();
            }
        }
    }
}
