package dev.exeunt.observe;

import dev.exeunt.fixtures.Trigger;
import dev.exeunt.harness.Run;
import dev.exeunt.harness.Signal;
import dev.exeunt.reports.model.EventInfo;
import dev.exeunt.reports.model.Evidence;
import dev.exeunt.reports.model.HolderInfo;
import dev.exeunt.reports.model.HookInfo;
import dev.exeunt.reports.model.Verdict;
import dev.exeunt.reports.view.Words;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Judges one run, and gathers its evidence. */
final class Assessment {
    private static final int HOOKS_LISTED = 5000;
    private static final int DUMP_KEPT = 64 * 1024;

    private final Plan plan;
    private final Run run;
    private final Output output;
    private final Story story;
    private final Ending ending;
    private final @Nullable Integer status;
    private final List<HolderInfo> holders;

    Assessment(Plan plan, Run run, Output output, Story story, Ending ending) {
        this.plan = plan;
        this.run = run;
        this.output = output;
        this.story = story;
        this.ending = ending;
        boolean gaveUp = ending.kind() == Ending.Kind.STUCK || ending.kind() == Ending.Kind.OUT_OF_TIME;
        status = gaveUp || run.status().isEmpty() ? null : run.status().getAsInt();
        Optional<List<Hook>> hooks = story.isWatched() ? Optional.of(ending.hooks()) : Optional.empty();
        holders = gaveUp ? Holders.of(ending.dump(), hooks, ending.shuttingDown()) : List.of();
    }

    /** Takes whether thread dumps could have shown the start of a shutdown. */
    Finding finding(boolean couldLook) {
        Optional<String> failure = status == null ? Optional.empty() : LaunchFailure.of(status, output, story);
        if (failure.isPresent()) {
            return Finding.unjudged(Verdict.SKIP, "the program does not start:\n" + failure.get(), List.of());
        }
        if (ending.kind() == Ending.Kind.NEVER_READY) {
            return error("no signal was sent: " + whyNoSignal());
        }
        return status == null ? held() : ended(status, couldLook);
    }

    private String whyNoSignal() {
        if (status == null) {
            return "Exeunt waited " + Clock.spell(plan.timeout()) + " for " + ending.awaited()
                    + "; --timeout gives it longer";
        }
        // All of the output has been read by now, which it had not when the program ended.
        boolean wasReady = ending.awaited().startsWith(Readiness.LINE) && output.hasReadyLine();
        return "the program ended with status " + status
                + (wasReady
                        ? " just after its ready line; if it reads its standard input, that is closed"
                        : " while Exeunt waited for " + ending.awaited());
    }

    private Finding ended(int status, boolean couldLook) {
        Cue cue = plan.cue();
        if (status == Trigger.KILL.status() && run.perfDataLeft() && (cue == null || cue.signal() != Signal.KILL)) {
            return error("the program was ended from outside, by KILL");
        }
        if (status != 0 && output.stdout().contains("# A fatal error has been detected by the Java Runtime")) {
            return judged(Verdict.FAIL, new OutcomeName("crash", "crash"), "the JVM crashed");
        }
        Duration within = plan.within();
        EventInfo trigger = story.trigger();
        if (within != null && trigger != null && ending.at() - trigger.micros() > Clock.micros(within)) {
            String name = "overrun in shutdown";
            return judged(Verdict.FAIL, new OutcomeName(name, name), "it ended, but later than " + Clock.spell(within));
        }
        if (within != null && trigger == null && !couldLook && ending.at() > Clock.micros(within)) {
            return error("--within cannot be judged: with no agent, signal or thread dump, nothing shows the trigger");
        }
        return judged(Verdict.PASS, OutcomeName.ofEnd("status " + status, story, ending.hooks()), "");
    }

    private Finding held() {
        boolean stuck = ending.kind() == Ending.Kind.STUCK;
        boolean overrun = plan.within() != null && story.trigger() != null;
        String head = stuck ? "hang" : overrun ? "overrun" : "timeout";
        return judged(
                Verdict.FAIL, OutcomeName.ofHold(head, ending, story.isWatched(), holders), whyHeld(stuck, overrun));
    }

    private String whyHeld(boolean stuck, boolean overrun) {
        String state;
        if (ending.shuttingDown()) {
            state = "shutdown began and did not end";
        } else if (plan.cue() != null) {
            state = "the signal did not begin a shutdown";
        } else if (ending.dump().mainHasEnded()) {
            state = "main has ended, but a non-daemon thread has not";
        } else {
            state = "the program had not begun to shut down";
        }
        List<String> advice = new ArrayList<>();
        if (!stuck && !overrun) {
            advice.add(
                    ending.at() < Clock.micros(plan.timeout())
                            ? "a longer --within waits longer"
                            : "--timeout waits longer");
        }
        if (!ending.shuttingDown() && plan.cue() == null) {
            advice.add("--signal stops a service");
        }
        return state + (stuck ? ", and what holds it cannot go on" : "") + "; Exeunt killed it"
                + (advice.isEmpty() ? "" : " (" + String.join("; ", advice) + ")");
    }

    private Finding judged(Verdict verdict, OutcomeName outcome, String actual) {
        return new Finding(verdict, outcome, actual, story.isWatched(), List.of(evidence()));
    }

    private Finding error(String reason) {
        return Finding.unjudged(Verdict.ERROR, reason, List.of(evidence()));
    }

    private Evidence evidence() {
        List<EventInfo> events = new ArrayList<>(story.events());
        if (story.blindness() != null) {
            events.add(new EventInfo(0, Story.EXEUNT, "hooks not watched", story.blindness()));
        }
        int unlisted = ending.hooks().size() - HOOKS_LISTED;
        if (unlisted > 0) {
            events.add(
                    new EventInfo(ending.at(), Story.EXEUNT, Words.count(unlisted, "more hook") + " not listed", ""));
        }
        events.sort(Comparator.comparingLong(EventInfo::micros));
        List<HookInfo> hooks = ending.hooks().stream()
                .sorted(Comparator.comparing(Hook::hasFinishedWell))
                .limit(HOOKS_LISTED)
                .map(Hook::info)
                .toList();
        String dump = ending.dump().text().strip();
        return new Evidence(
                null,
                plan.program().words(),
                events,
                status,
                ending.at(),
                output.stdout(),
                output.stderr(),
                List.of(),
                dump.isEmpty() ? null : StringUtils.abbreviateMiddle(dump, "\n[...]\n", DUMP_KEPT),
                hooks,
                holders);
    }
}
