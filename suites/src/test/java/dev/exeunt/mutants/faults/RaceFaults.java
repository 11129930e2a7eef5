package dev.exeunt.mutants.faults;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/** Windows of microseconds, which no sleep widens. */
public final class RaceFaults {
    private RaceFaults() {}

    static final class UnguardedRegister extends Fault {
        private final Set<Thread> hooks =
                Collections.synchronizedSet(Collections.newSetFromMap(new IdentityHashMap<>()));

        @Override
        void add(Thread hook) {
            super.add(hook);
            hooks.add(hook);
        }

        @Override
        boolean remove(Thread hook) {
            boolean found = super.remove(hook);
            hooks.remove(hook);
            return found;
        }

        @Override
        Set<Thread> hooks(IdentityHashMap<Thread, Thread> register) {
            Set<Thread> copy = Collections.newSetFromMap(new IdentityHashMap<>());
            synchronized (hooks) {
                copy.addAll(hooks);
            }
            return copy;
        }
    }

    static final class CopiedBeforeClosing extends Fault {
        private final Set<Thread> hooks = Collections.newSetFromMap(new IdentityHashMap<>());
        private Thread[] copy;

        @Override
        synchronized void add(Thread hook) {
            super.add(hook);
            hooks.add(hook);
        }

        @Override
        synchronized boolean remove(Thread hook) {
            boolean found = super.remove(hook);
            hooks.remove(hook);
            return found;
        }

        @Override
        void hookPhase() {
            synchronized (this) {
                copy = hooks.toArray(new Thread[0]);
            }
            super.hookPhase();
        }

        @Override
        Set<Thread> hooks(IdentityHashMap<Thread, Thread> register) {
            register.clear();
            for (Thread hook : copy) {
                register.put(hook, hook);
            }
            return super.hooks(register);
        }
    }

    static final class WindowBeforeTheHalt extends Fault {

        @Override
        void exit(int status) {
            try {
                synchronized (Class.forName("java.lang.Shutdown")) {
                    sequence();
                }
            } catch (ClassNotFoundException e) {
                throw new LinkageError("no Shutdown", e);
            }
            die(status);
        }
    }

    static final class LoserHalts extends Fault {
        private final AtomicInteger callers = new AtomicInteger();

        @Override
        void exit(int status) {
            if (!begun() && callers.getAndIncrement() > 0) {
                die(status);
            }
            super.exit(status);
        }
    }

    static final class PathsCopiedBeforeClosing extends Fault {
        private final Set<String> paths = new LinkedHashSet<>();
        private List<String> copy;

        @Override
        synchronized void deleteOnExit(String path) {
            super.deleteOnExit(path);
            paths.add(path);
        }

        @Override
        void deletionPhase() {
            synchronized (this) {
                copy = new ArrayList<>(paths);
            }
            super.deletionPhase();
        }

        @Override
        void order(List<String> all) {
            all.retainAll(copy);
            super.order(all);
        }
    }
}
