package dev.exeunt.observe;

import dev.exeunt.fixtures.agent.Note;
import dev.exeunt.reports.model.EventInfo;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What has happened in one run so far, from the agent's notes and from Exeunt's own doings. */
final class Story {
    static final String EXEUNT = "exeunt";
    private static final int EVENTS = 100;
    private static final int REMOVALS = 20;

    /** A call of {@code exit} or {@code halt}. */
    record Call(long at, String thread, long threadId, String site) {}

    private final Map<String, Hook> hooks = new LinkedHashMap<>();
    private final List<EventInfo> events = new ArrayList<>();
    private int removals;
    private boolean ready;
    private boolean shuttingDown;
    private boolean hooksAbandoned;
    private @Nullable String blindness;
    private @Nullable EventInfo trigger;
    private @Nullable Call exit;
    private @Nullable Call halt;

    void take(Note note, long at) {
        switch (note.kind) {
            case READY -> ready = true;
            case BLIND -> goBlind(note.field(0));
            case ADDED ->
                hooks.put(
                        note.field(0),
                        Hook.registered(
                                note.field(1),
                                note.field(2),
                                Note.Origin.valueOf(note.field(3)),
                                note.field(4).lines().toList()));
            case REMOVED -> {
                Hook hook = hooks.remove(note.field(0));
                if (hook != null && removals++ < REMOVALS) {
                    event(at, hook.info().thread(), "removed as a hook", "");
                }
            }
            case STARTED -> update(note, hook -> hook.started(note.field(1), Long.parseLong(note.field(2)), at));
            case THREW ->
                update(note, hook -> hook.threw(note.field(1) + (note.field(2).isEmpty() ? "" : ": " + note.field(2))));
            case ENDED -> update(note, hook -> hook.ended(at));
            case MAIN_ENDED -> event(at, "main", "ended", "");
            case EXIT -> {
                Call call = call("exit", note, at);
                exit = exit == null ? call : exit;
                shuttingDown = true;
            }
            case HALT -> {
                Call call = call("halt", note, at);
                halt = halt == null ? call : halt;
            }
            case LAST_THREAD_ENDED -> {
                cause(at, "DestroyJavaVM", "the last non-daemon thread ended");
                shuttingDown = true;
            }
            case HOOKS_ABANDONED -> hooksAbandoned = true;
            case CLASS, DUMP -> throw new IllegalArgumentException("not part of a story: " + note.kind);
        }
    }

    /** Something that should end the JVM. The first such thing is the trigger. */
    void cause(long at, String thread, String what) {
        if (trigger == null) {
            trigger = new EventInfo(at, thread, EventInfo.TRIGGER, what);
            events.add(trigger);
        } else {
            event(at, thread, what, "");
        }
    }

    void event(long at, String thread, String name, String detail) {
        if (events.size() < EVENTS) {
            events.add(new EventInfo(at, thread, name, detail));
        }
    }

    void goBlind(String reason) {
        blindness = blindness == null ? reason : blindness;
    }

    /** Whether the agent has started and has missed nothing. */
    boolean isWatched() {
        return ready && blindness == null;
    }

    @Nullable
    String blindness() {
        return blindness;
    }

    boolean isShuttingDown() {
        return shuttingDown;
    }

    boolean hooksWereAbandoned() {
        return hooksAbandoned;
    }

    @Nullable
    EventInfo trigger() {
        return trigger;
    }

    @Nullable
    Call exit() {
        return exit;
    }

    @Nullable
    Call halt() {
        return halt;
    }

    List<Hook> hooks() {
        return isWatched() ? List.copyOf(hooks.values()) : List.of();
    }

    List<EventInfo> events() {
        return List.copyOf(events);
    }

    private Call call(String method, Note note, long at) {
        List<String> frames = note.field(3).lines().toList();
        String site = Frames.own(frames);
        boolean bySignal = site.startsWith("java.lang.Terminator");
        cause(at, note.field(0), bySignal ? "signal received" : method + "(" + note.field(2) + ") at " + site);
        return new Call(at, note.field(0), Long.parseLong(note.field(1)), site);
    }

    private void update(Note note, UnaryOperator<Hook> change) {
        hooks.computeIfPresent(note.field(0), (id, hook) -> change.apply(hook));
    }
}
