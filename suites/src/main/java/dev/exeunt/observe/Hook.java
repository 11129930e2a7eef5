package dev.exeunt.observe;

import dev.exeunt.fixtures.agent.Note.Origin;
import dev.exeunt.reports.model.HookInfo;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one hook.
 *
 * @param foreign whether it is the JDK's own or another agent's, which come and go between releases
 * @param threadId known once it has started
 */
record Hook(HookInfo info, boolean foreign, long threadId) {
    private static final Set<String> SAY_NOTHING = Set.of("java.lang.Thread", "java.lang.VirtualThread");

    static Hook registered(String thread, String type, Origin origin, List<String> frames) {
        boolean jdks = Frames.isJdk(type) && !SAY_NOTHING.contains(type) && Frames.isJdk(Frames.caller(frames));
        String site = jdks ? Frames.caller(frames) : Frames.own(frames);
        if (origin == Origin.UNREGISTERED) {
            site = "no place: it had been removed, or never added";
        }
        // The rest of a lambda's class name changes from run to run.
        String stableType = type.replaceFirst("(.*?)\\$\\$Lambda.*", "lambda in $1");
        return new Hook(
                new HookInfo(thread, stableType.intern(), site.intern(), null, null, null),
                jdks || origin == Origin.AGENT,
                -1);
    }

    Hook started(String thread, long id, long at) {
        return new Hook(new HookInfo(thread, info.type(), info.registeredAt(), at, null, null), foreign, id);
    }

    Hook threw(String thrown) {
        return with(info.micros(), thrown);
    }

    Hook ended(long at) {
        Long start = info.startMicros();
        return start == null || hasEnded() ? this : with(Math.max(0, at - start), info.thrown());
    }

    boolean hasStarted() {
        return info.startMicros() != null;
    }

    boolean hasEnded() {
        return info.micros() != null;
    }

    boolean isRunning() {
        return hasStarted() && !hasEnded();
    }

    boolean hasFinishedWell() {
        return hasEnded() && info.thrown() == null;
    }

    boolean startedAfter(long moment) {
        return info.startMicros() != null && info.startMicros() > moment;
    }

    boolean endedAfter(long moment) {
        return info.startMicros() != null && info.micros() != null && info.startMicros() + info.micros() > moment;
    }

    private Hook with(@Nullable Long micros, @Nullable String thrown) {
        return new Hook(
                new HookInfo(info.thread(), info.type(), info.registeredAt(), info.startMicros(), micros, thrown),
                foreign,
                threadId);
    }
}
