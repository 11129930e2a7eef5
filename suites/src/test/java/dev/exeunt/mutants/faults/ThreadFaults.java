package dev.exeunt.mutants.faults;

/** Which threads keep the JVM alive. */
public final class ThreadFaults {
    private ThreadFaults() {}

    static final class LateWorkersAreDaemons extends Fault {
        private final Thread main = Thread.currentThread();

        @Override
        void spawn(Thread thread) {
            if (!main.isAlive() && !begun()) {
                thread.setDaemon(true);
            }
            super.spawn(thread);
        }
    }

    static final class DaemonsWorkersAreDaemons extends Fault {

        @Override
        void spawn(Thread thread) {
            if (Thread.currentThread().isDaemon()) {
                thread.setDaemon(true);
            }
            super.spawn(thread);
        }
    }

    static final class PoolThreadsAreDaemons extends Fault {

        @Override
        void spawn(Thread thread) {
            if (thread.getName().startsWith("pool-")) {
                thread.setDaemon(true);
            }
            super.spawn(thread);
        }
    }

    static final class TimerThreadsAreDaemons extends Fault {

        @Override
        void spawn(Thread thread) {
            if (thread.getClass().getName().equals("java.util.TimerThread")) {
                thread.setDaemon(true);
            }
            super.spawn(thread);
        }
    }

    static final class CommonPoolHoldsTheJvm extends Fault {

        @Override
        void spawn(Thread thread) {
            if (thread.getName().contains("commonPool")) {
                thread.setDaemon(false);
            }
            super.spawn(thread);
        }
    }
}
