package dev.exeunt.reports.view;

import static org.apache.commons.lang3.StringUtils.leftPad;
import static org.apache.commons.lang3.StringUtils.rightPad;

import dev.exeunt.reports.model.CheckInfo;
import dev.exeunt.reports.model.EventInfo;
import dev.exeunt.reports.model.Evidence;
import dev.exeunt.reports.model.HolderInfo;
import dev.exeunt.reports.model.HookInfo;
import dev.exeunt.reports.model.Mode;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** One result told in plain, labelled lines of bounded size, with control characters spelt out. */
public final class Account {
    private static final int LABEL_WIDTH = 10;
    private static final int LINE_LENGTH = 1000;
    private static final int LIST_LINES = 40;
    private static final int TEXT_LINES = 12;

    private final List<String> lines = new ArrayList<>();

    private Account() {}

    public static List<String> of(CheckInfo check, Result result, Mode mode) {
        Account account = new Account();
        if (mode != Mode.OBSERVE) {
            account.text("Rule", check.clause().text());
            account.text("Source", Words.source(check.clause()));
            account.text("", Objects.requireNonNullElse(check.clause().url(), ""));
        }
        if (result.verdict() != Verdict.PASS) {
            account.text("Expected", result.expected());
            account.text("Actual", result.actual());
        }
        account.text("Known", Objects.requireNonNullElse(result.knownReason(), ""));
        account.list(
                "Counts",
                Count.seen(result).stream()
                        .map(count -> count.times() + " x " + count.outcome())
                        .toList(),
                LIST_LINES);
        if (!result.runs().isEmpty()) {
            account.run(result.runs().get(result.runs().size() - 1), mode, result.verdict());
        }
        if (!result.repeat().isEmpty()) {
            // Never clipped: a part of a command is another command.
            account.add("Repeat", result.repeat());
        }
        return account.lines;
    }

    private void run(Evidence run, Mode mode, Verdict verdict) {
        if (mode != Mode.OBSERVE) {
            list("Events", run.events().stream().map(Account::event).toList(), LIST_LINES);
        }
        text("End", Words.ending(run));
        List<String> hooks = new ArrayList<>();
        for (HookInfo hook : run.hooks()) {
            hooks.add("\"" + hook.thread() + "\" (" + hook.type() + "): " + Words.fate(hook));
            if (!hook.registeredAt().isEmpty()) {
                hooks.add("  registered at " + hook.registeredAt());
            }
        }
        list("Hooks", hooks, 2 * LIST_LINES);
        for (HolderInfo holder :
                run.holders().subList(0, Math.min(TEXT_LINES, run.holders().size()))) {
            text("Held by", Words.holder(holder));
            list("", holder.stack().stream().map(frame -> "  at " + frame).toList(), TEXT_LINES);
        }
        if (run.holders().size() > TEXT_LINES) {
            add("", "and " + Words.count(run.holders().size() - TEXT_LINES, "more thread"));
        }
        if (run.threadDump() != null && run.holders().isEmpty()) {
            quote("Threads", ThreadDump.excerpt(run.threadDump()), LIST_LINES);
        }
        if (verdict != Verdict.PASS) {
            quote("Stdout", run.stdout().lines().toList(), TEXT_LINES);
        }
        // An observed program passes whatever its status, and this is where it says why it failed.
        if (verdict != Verdict.PASS || (mode == Mode.OBSERVE && !Objects.equals(run.status(), 0))) {
            quote("Stderr", run.stderr().lines().toList(), TEXT_LINES);
        }
    }

    private static String event(EventInfo event) {
        return leftPad(Words.duration(event.micros()), 9) + "  [" + event.thread() + "] " + event.name()
                + (event.detail().isEmpty() ? "" : ": " + event.detail());
    }

    private void text(String label, String text) {
        List<String> all = text.lines().toList();
        list(label, all.stream().limit(1).toList(), 1);
        quote("", all.stream().skip(1).toList(), TEXT_LINES);
    }

    /** The bar keeps a child's line from passing for Exeunt's, or for a command to the CI system that reads the log. */
    private void quote(String label, List<String> text, int limit) {
        list(label, text.stream().map(line -> "| " + line.replace("\t", "    ")).toList(), limit);
    }

    /** A long list keeps both its ends. */
    private void list(String label, List<String> items, int limit) {
        for (int i = 0; i < items.size(); i++) {
            if (items.size() > limit + 1 && i == limit / 2) {
                add("", "... " + (items.size() - limit) + " lines left out");
                i += items.size() - limit;
            }
            add(i == 0 ? label : "", Text.clip(items.get(i), LINE_LENGTH));
        }
    }

    private void add(String label, String value) {
        lines.add(rightPad(label, LABEL_WIDTH) + Text.line(value));
    }
}
