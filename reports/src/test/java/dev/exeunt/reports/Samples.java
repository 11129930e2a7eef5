package dev.exeunt.reports;

import dev.exeunt.reports.model.Authority;
import dev.exeunt.reports.model.CheckInfo;
import dev.exeunt.reports.model.ClauseInfo;
import dev.exeunt.reports.model.EventInfo;
import dev.exeunt.reports.model.Evidence;
import dev.exeunt.reports.model.HolderInfo;
import dev.exeunt.reports.model.HookInfo;
import dev.exeunt.reports.model.Mode;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.Results;
import dev.exeunt.reports.model.Shard;
import dev.exeunt.reports.model.TargetInfo;
import dev.exeunt.reports.model.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Made-up results for tests and the benchmark. */
public final class Samples {
    public static final String HOSTILE =
            "</script><img src=x onerror=alert(1)>\"'&amp; | `x` ``` \033[31m\0\r\n::error::x \u202e \ud800 \uffff ]]> {{x}} @me [a](http://a.test) \\";

    private static final List<String> TOPICS =
            List.of("exit", "halt", "threads", "registration", "hooks", "signals", "memory", "files", "agents", "jni");

    private Samples() {}

    public static TargetInfo target(String vendor, String version) {
        String id = vendor.toLowerCase(Locale.ROOT) + "-" + version;
        return new TargetInfo(
                id,
                "/usr/lib/jvm/" + id,
                vendor,
                version,
                "OpenJDK 64-Bit Server VM",
                version + "+7",
                "Linux amd64",
                null,
                List.of());
    }

    public static CheckInfo check(String id) {
        Authority authority = id.startsWith("signals") ? Authority.OBSERVED : Authority.SPECIFIED;
        return new CheckInfo(
                id,
                new ClauseInfo(
                        "Every hook runs to its end before the JVM halts.",
                        authority,
                        "Runtime.addShutdownHook",
                        "https://example.org/Runtime.html",
                        null));
    }

    public static Evidence evidence() {
        List<EventInfo> events = List.of(
                new EventInfo(41_000, "main", "ready", ""),
                new EventInfo(43_000, "exeunt", "sent TERM", ""),
                new EventInfo(43_100, "exeunt", "trigger", "TERM"),
                new EventInfo(44_000, "flush", "flush started", ""),
                new EventInfo(44_400, "close", "close started", ""),
                new EventInfo(47_000, "flush", "flush finished", ""));
        return new Evidence(
                "TwoHooks",
                List.of("-cp", "fixtures", "TwoHooks"),
                events,
                143,
                52_000,
                "out\n",
                "",
                List.of(),
                null,
                List.of(),
                List.of());
    }

    public static Result result(String check, TargetInfo target, Verdict verdict, String outcome) {
        return result(check, target, verdict, outcome, Map.of(), evidence());
    }

    public static Result result(
            String check, TargetInfo target, Verdict verdict, String outcome, Map<String, Long> counts, Evidence run) {
        return new Result(
                check,
                target.id(),
                verdict,
                false,
                null,
                outcome,
                "both hooks finish",
                "seen: " + outcome,
                counts,
                "exeunt run --jdk " + target.path() + " --only " + check,
                52,
                verdict == Verdict.SKIP ? List.of() : List.of(run));
    }

    public static Results run(List<TargetInfo> targets, Result... results) {
        return of(Mode.RUN, targets, List.of(results));
    }

    public static Results of(Mode mode, List<TargetInfo> targets, List<Result> results) {
        List<CheckInfo> checks = results.stream()
                .map(Result::check)
                .distinct()
                .map(Samples::check)
                .toList();
        return new Results(
                1,
                true,
                mode,
                "0.1.0",
                false,
                null,
                null,
                targets,
                checks,
                results,
                Map.of("TwoHooks", "class TwoHooks {}\n"));
    }

    public static Results with(Results base, boolean complete, boolean strict, Shard shard, List<Result> results) {
        return new Results(
                1,
                complete,
                base.mode(),
                base.exeuntVersion(),
                strict,
                shard,
                base.seed(),
                base.targets(),
                base.checks(),
                results,
                base.sources());
    }

    public static Results shard(Results whole, int index, int count) {
        List<Result> part = IntStream.range(0, whole.results().size())
                .filter(i -> i % count == index - 1)
                .mapToObj(whole.results()::get)
                .toList();
        return with(whole, true, whole.strict(), new Shard(index, count), part);
    }

    /** Mostly passes, with some of every other verdict. */
    public static Results matrix(int targetCount, int checkCount, long seed) {
        Random random = new Random(seed);
        List<TargetInfo> targets = IntStream.range(0, targetCount)
                .mapToObj(i ->
                        target(List.of("Temurin", "Zulu", "Semeru").get(i % 3), (11 + i / 3) + ".0." + (i % 7 + 1)))
                .toList();
        List<Result> results = new ArrayList<>();
        for (int i = 0; i < checkCount; i++) {
            String check = TOPICS.get(i * TOPICS.size() / checkCount) + "/behaviour-" + i;
            Verdict odd = random.nextInt(6) == 0 ? List.of(Verdict.values()).get(random.nextInt(5)) : null;
            for (TargetInfo target : targets) {
                results.add(
                        odd != null && random.nextInt(3) == 0
                                ? result(check, target, odd, "other hooks lost")
                                : result(check, target, Verdict.PASS, "status 143"));
            }
        }
        return of(Mode.RUN, targets, results);
    }

    /** Two targets on which a program ended, and one on which a hook hung. */
    public static Results observed() {
        List<TargetInfo> targets =
                List.of(target("Zulu", "11.0.1"), target("Zulu", "17.0.1"), target("Zulu", "21.0.1"));
        List<EventInfo> events = List.of(new EventInfo(900_000, "exeunt", "trigger", "TERM"));
        HookInfo flush = new HookInfo(
                "flush", "app.Flush", "app.Main.main(Main.java:12)", 902_000L, 40_000L, "java.io.IOException: disk");
        HookInfo stuck = new HookInfo("pool-closer", "app.Pool", "app.Pool.open(Pool.java:30)", 903_000L, null, null);
        HolderInfo holder = new HolderInfo(
                "pool-closer", "hook", "BLOCKED", List.of("app.Pool.close(Pool.java:44)"), "app.Pool@1f", "worker-1");
        Evidence ended = new Evidence(
                null,
                List.of("-jar", "app.jar"),
                events,
                143,
                950_000,
                "ready\n",
                "",
                List.of(),
                null,
                List.of(flush),
                List.of());
        Evidence hung = new Evidence(
                null,
                List.of("-jar", "app.jar"),
                events,
                null,
                1_400_000,
                "ready\n",
                "",
                List.of(),
                "dump",
                List.of(flush, stuck),
                List.of(holder));
        return of(
                Mode.OBSERVE,
                targets,
                List.of(
                        result("observe/program", targets.get(0), Verdict.PASS, "status 143", Map.of(), ended),
                        result("observe/program", targets.get(1), Verdict.PASS, "status 143", Map.of(), ended),
                        result("observe/program", targets.get(2), Verdict.FAIL, "hung", Map.of(), hung)));
    }

    /** One race that fell differently on two targets. */
    public static Results stressed() {
        List<TargetInfo> targets = List.of(target("Zulu", "11.0.1"), target("Zulu", "17.0.1"));
        return of(
                Mode.STRESS,
                targets,
                List.of(
                        result(
                                "races/two-exits",
                                targets.get(0),
                                Verdict.PASS,
                                "a listed outcome",
                                Map.of("41 won", 2999L, "42 won", 1L),
                                evidence()),
                        result(
                                "races/two-exits",
                                targets.get(1),
                                Verdict.PASS,
                                "a listed outcome",
                                Map.of("42 won", 70L),
                                evidence())));
    }

    /** The text in every field that holds any. */
    public static Results filledWith(String text, Mode mode) {
        List<String> texts = List.of(text);
        Evidence run = new Evidence(
                text,
                texts,
                List.of(new EventInfo(1, text, text, text)),
                null,
                2,
                text,
                text,
                texts,
                text,
                List.of(new HookInfo(text, text, text, 1L, 1L, text)),
                List.of(new HolderInfo(text, text, text, texts, text, text)));
        String check = text + "/" + text;
        List<TargetInfo> targets = Stream.of("a", "b")
                .map(id -> new TargetInfo(id + text, text, text, text, text, text, text, text, texts))
                .toList();
        List<Result> results = List.of(
                new Result(
                        check,
                        "a" + text,
                        Verdict.FAIL,
                        false,
                        null,
                        text,
                        text,
                        text,
                        Map.of(text, 1L),
                        text,
                        1,
                        List.of(run)),
                new Result(
                        check,
                        "b" + text,
                        Verdict.DIFFERS,
                        true,
                        text,
                        text,
                        text,
                        text,
                        Map.of(),
                        text,
                        1,
                        List.of(run)));
        return new Results(
                1,
                false,
                mode,
                "0.1.0",
                false,
                null,
                7L,
                true,
                texts,
                targets,
                List.of(new CheckInfo(
                        check, new ClauseInfo(text, Authority.DOCUMENTED, text, "javascript:alert(1)//" + text, text))),
                results,
                Map.of(text, text));
    }
}
