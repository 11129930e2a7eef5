package dev.exeunt.mutants.faults;

import java.lang.ref.Reference;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The wrong data structure for hooks. */
public final class RegisterFaults {
    private RegisterFaults() {}

    /** Keeps hooks in a structure of its own, and hands the JDK what is left in it at shutdown. */
    private abstract static class OwnRegister extends Fault {
        abstract boolean put(Thread hook);

        abstract boolean take(Thread hook);

        abstract Collection<Thread> all();

        @Override
        synchronized void add(Thread hook) {
            super.add(hook);
            super.remove(hook);
            if (!put(hook)) {
                throw new IllegalArgumentException();
            }
        }

        @Override
        synchronized boolean remove(Thread hook) {
            super.remove(hook);
            return take(hook);
        }

        @Override
        Set<Thread> hooks(IdentityHashMap<Thread, Thread> register) {
            all().forEach(hook -> register.put(hook, hook));
            return super.hooks(register);
        }
    }

    private abstract static class Keyed extends OwnRegister {
        private final Map<Object, Thread> hooks = new HashMap<>();

        abstract Object key(Thread hook);

        @Override
        boolean put(Thread hook) {
            return hooks.putIfAbsent(key(hook), hook) == null;
        }

        @Override
        boolean take(Thread hook) {
            return hooks.remove(key(hook)) != null;
        }

        @Override
        Collection<Thread> all() {
            return hooks.values();
        }
    }

    private abstract static class Referring extends OwnRegister {
        private final List<Reference<Thread>> hooks = new ArrayList<>();

        abstract Reference<Thread> refer(Thread hook);

        @Override
        boolean put(Thread hook) {
            return hooks.stream().noneMatch(held -> held.refersTo(hook)) && hooks.add(refer(hook));
        }

        @Override
        boolean take(Thread hook) {
            return hooks.removeIf(held -> held.refersTo(hook));
        }

        @Override
        Collection<Thread> all() {
            return hooks.stream().map(Reference::get).filter(Objects::nonNull).toList();
        }
    }

    private abstract static class Listed extends OwnRegister {
        final List<Thread> hooks = new ArrayList<>();

        int indexOf(Thread hook) {
            int index = hooks.size() - 1;
            while (index >= 0 && hooks.get(index) != hook) {
                index--;
            }
            return index;
        }

        @Override
        boolean put(Thread hook) {
            return indexOf(hook) < 0 && hooks.add(hook);
        }

        @Override
        boolean take(Thread hook) {
            int index = indexOf(hook);
            if (index >= 0) {
                takeAt(index);
            }
            return index >= 0;
        }

        void takeAt(int index) {
            hooks.remove(index);
        }

        @Override
        Collection<Thread> all() {
            return hooks;
        }
    }

    static final class KeyedByEquals extends Keyed {
        @Override
        Object key(Thread hook) {
            return hook;
        }
    }

    static final class KeyedByName extends Keyed {
        @Override
        Object key(Thread hook) {
            return hook.getName();
        }
    }

    static final class KeyedByClass extends Keyed {
        @Override
        Object key(Thread hook) {
            return hook.getClass();
        }
    }

    static final class KeyedByGetId extends Keyed {
        @Override
        Object key(Thread hook) {
            return hook.getId();
        }
    }

    static final class KeyedByIdentityHash extends Keyed {
        @Override
        Object key(Thread hook) {
            return System.identityHashCode(hook);
        }
    }

    static final class Weak extends Referring {
        @Override
        Reference<Thread> refer(Thread hook) {
            return new WeakReference<>(hook);
        }
    }

    static final class Soft extends Referring {
        @Override
        Reference<Thread> refer(Thread hook) {
            return new SoftReference<>(hook);
        }
    }

    @Variants(of = {64, 10000})
    static final class OldestEvicted extends Listed {
        @Override
        boolean put(Thread hook) {
            if (hooks.size() == amount()) {
                hooks.remove(0);
            }
            return super.put(hook);
        }
    }

    static final class OnlyNewestIsCompared extends Listed {
        @Override
        boolean put(Thread hook) {
            return (hooks.isEmpty() || hooks.get(hooks.size() - 1) != hook) && hooks.add(hook);
        }
    }

    static final class RemovalTakesTheNewest extends Listed {
        @Override
        void takeAt(int index) {
            hooks.remove(hooks.size() - 1);
        }
    }

    static final class RemovalCutsTheChain extends Listed {
        @Override
        void takeAt(int index) {
            hooks.subList(index, hooks.size()).clear();
        }
    }

    static final class RemovalLeavesStaleTail extends Listed {
        private boolean stale;

        @Override
        void takeAt(int index) {
            stale = index > 0 && index == hooks.size() - 1;
            hooks.remove(index);
        }

        @Override
        boolean put(Thread hook) {
            if (stale) {
                stale = false;
                return true;
            }
            return super.put(hook);
        }
    }

    static final class DroppedWithItsRegistrar extends Fault {
        private final Map<Thread, Thread> registrars = Collections.synchronizedMap(new IdentityHashMap<>());

        @Override
        void add(Thread hook) {
            super.add(hook);
            registrars.put(hook, Thread.currentThread());
        }

        @Override
        void start(Thread hook) {
            Thread registrar = registrars.get(hook);
            if (registrar.isAlive() || registrar.getName().equals("main")) {
                super.start(hook);
            }
        }
    }
}
