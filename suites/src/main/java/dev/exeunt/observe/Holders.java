package dev.exeunt.observe;

import dev.exeunt.reports.model.HolderInfo;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Finds the threads that keep a JVM from ending, and the owners of the locks that they wait for. */
final class Holders {
    private static final String CALLER = "caller of exit";
    private static final String LOCK_OWNER = "lock owner";
    private static final String JOINED = "joined thread";
    private static final String HOOK = "hook";
    private static final int MOST = 100;

    private final Dump dump;
    private final List<HolderInfo> found = new ArrayList<>();
    private final List<JavaThread> listed = new ArrayList<>();
    private final Set<Long> ids = new HashSet<>();

    private Holders(Dump dump) {
        this.dump = dump;
    }

    /** Takes the hooks that the agent saw, if it was watching. */
    static List<HolderInfo> of(Dump dump, Optional<List<Hook>> hooks, boolean shuttingDown) {
        Holders holders = new Holders(dump);
        if (!shuttingDown) {
            holders.addAll(holders.programThreads(thread -> !thread.daemon()), "non-daemon thread");
        } else {
            hooks.ifPresentOrElse(holders::addRunning, holders::addLikelyHooks);
            if (holders.found.isEmpty()) {
                holders.addAll(dump.shutdownThread().stream().toList(), "exiting thread");
            }
        }
        holders.addOwners();
        // It never returns, so a hook that joins it, or needs a class that it is initializing, waits for good.
        holders.addAll(
                dump.shutdownThread().filter(thread -> !thread.stack().stream().allMatch(Frames::isJdk)).stream()
                        .toList(),
                CALLER);
        return List.copyOf(holders.found);
    }

    /** Whether it holds the JVM itself, and is not listed only because such a thread may wait for it. */
    static boolean isDirect(HolderInfo holder) {
        return !Set.of(CALLER, LOCK_OWNER, JOINED).contains(holder.role());
    }

    private void addRunning(List<Hook> hooks) {
        for (Hook hook : hooks.stream().filter(Hook::isRunning).limit(MOST).toList()) {
            dump.thread(hook.threadId())
                    .ifPresentOrElse(
                            thread -> addAll(List.of(thread), HOOK),
                            () -> found.add(new HolderInfo(
                                    hook.info().thread(), HOOK, "not in a dump", List.of(), null, null)));
        }
    }

    /** A dump does not say which threads are hooks, so this rules out those that cannot be, while any are left. */
    private void addLikelyHooks() {
        JavaThread runner = dump.shutdownThread().orElse(null);
        if (runner == null || !runner.isIn("java.lang.ApplicationShutdownHooks.runHooks")) {
            return;
        }
        List<JavaThread> likely = programThreads(thread -> thread.id() != runner.id()
                && !thread.name().equals("main")
                && !thread.isIn("java.lang.Terminator")
                && !thread.isIn("java.util.concurrent.ThreadPoolExecutor.runWorker")
                && !thread.isIn("java.util.TimerThread.run"));
        // The system numbers threads as they start, and hooks start after the thread that runs them.
        likely = narrow(likely, thread -> thread.nativeId() > runner.nativeId());
        likely = narrow(likely, thread -> !thread.daemon());
        addAll(likely, likely.size() == 1 ? HOOK : "possible hook");
    }

    private static List<JavaThread> narrow(List<JavaThread> threads, Predicate<JavaThread> likelier) {
        return threads.stream().anyMatch(likelier)
                ? threads.stream().filter(likelier).toList()
                : threads;
    }

    private List<JavaThread> programThreads(Predicate<JavaThread> wanted) {
        return dump.threads().stream()
                .filter(thread -> !thread.isHousekeeper() && !thread.awaitsTheOthers())
                .filter(wanted)
                .toList();
    }

    private void addOwners() {
        for (int i = 0; i < listed.size(); i++) {
            JavaThread waiter = listed.get(i);
            addAll(dump.awaitedBy(waiter).stream().toList(), waiter.isJoining() ? JOINED : LOCK_OWNER);
        }
    }

    private void addAll(List<JavaThread> threads, String role) {
        for (JavaThread thread : threads) {
            if (found.size() < 2 * MOST && ids.add(thread.id())) {
                listed.add(thread);
                found.add(thread.as(role));
            }
        }
    }
}
