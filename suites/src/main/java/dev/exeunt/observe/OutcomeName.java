package dev.exeunt.observe;

import dev.exeunt.reports.model.HolderInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * What a bug report would say of a run, without anything that timing or the order of hooks decides.
 *
 * @param brief what can be seen without the agent, for comparing with a target that had none
 */
record OutcomeName(String brief, String full) {
    /** Hooks that end this long after a call of {@code halt} were not stopped by it. */
    private static final long HALT_MICROS = 1_000_000;

    /** For a process that ended. The head is such as {@code status 143}. */
    static OutcomeName ofEnd(String head, Story story, List<Hook> hooks) {
        List<String> parts = new ArrayList<>(List.of(head));
        Story.Call halt = story.halt();
        if (halt != null) {
            // How far the other hooks had got is a race.
            parts.add("halted" + (story.isShuttingDown() ? " during shutdown" : ""));
            long stop = halt.at() + HALT_MICROS;
            Predicate<Hook> defied =
                    story.isShuttingDown() ? hook -> hook.endedAfter(stop) : hook -> hook.startedAfter(halt.at());
            add(parts, "ran all the same", hooks, defied);
        } else if (story.hooksWereAbandoned()) {
            // Which hooks are lost depends on their order.
            parts.add("hooks abandoned because one could not be started");
        } else if (story.isWatched() && !story.isShuttingDown()) {
            parts.add("no shutdown sequence");
        } else {
            addEnded(parts, hooks);
            add(parts, "never finished", hooks, Hook::isRunning);
            add(parts, "never started", hooks, hook -> !hook.hasStarted());
        }
        return new OutcomeName(head, String.join("; ", parts));
    }

    /** For a process that Exeunt gave up on. The head is such as {@code hang}. */
    static OutcomeName ofHold(String head, Ending ending, boolean watched, List<HolderInfo> holders) {
        String brief = head + (ending.shuttingDown() ? " in shutdown" : " before shutdown");
        List<String> parts = new ArrayList<>(List.of(brief));
        if (watched && ending.shuttingDown()) {
            add(parts, "held by", ending.hooks(), Hook::isRunning);
            addEnded(parts, ending.hooks());
        } else {
            // While main runs, which other threads there are is a matter of the moment.
            boolean mainRuns = !ending.shuttingDown() && !ending.dump().mainHasEnded();
            String threads = Labels.list(holders.stream()
                    .filter(Holders::isDirect)
                    .filter(holder -> !mainRuns || holder.thread().equals("main"))
                    .map(holder -> Labels.ofThread(holder.thread()))
                    .distinct());
            if (!threads.isEmpty()) {
                parts.add("held by: " + threads);
            }
        }
        return new OutcomeName(brief, String.join("; ", parts));
    }

    private static void addEnded(List<String> parts, List<Hook> hooks) {
        add(parts, "finished", hooks, hook -> !hook.foreign() && hook.hasFinishedWell());
        add(
                parts,
                "threw",
                hooks,
                hook -> !hook.foreign() && hook.info().thrown() != null,
                hook -> Labels.of(hook.info()) + " ("
                        + simpleClassName(String.valueOf(hook.info().thrown())) + ")");
    }

    /** Messages vary between releases. */
    private static String simpleClassName(String thrown) {
        String type = thrown.split(":", 2)[0];
        return type.substring(type.lastIndexOf('.') + 1);
    }

    private static void add(List<String> parts, String fate, List<Hook> hooks, Predicate<Hook> which) {
        // The JDK's own hooks count only when they alone are at fault, since some releases have them and some do not.
        boolean ownAtFault = hooks.stream().anyMatch(which.and(hook -> !hook.foreign()));
        add(parts, fate, hooks, which.and(hook -> !ownAtFault || !hook.foreign()), hook -> Labels.of(hook.info()));
    }

    private static void add(
            List<String> parts, String fate, List<Hook> hooks, Predicate<Hook> which, Function<Hook, String> label) {
        String list = Labels.list(hooks.stream().filter(which).map(label));
        if (!list.isEmpty()) {
            parts.add(fate + ": " + list);
        }
    }
}
