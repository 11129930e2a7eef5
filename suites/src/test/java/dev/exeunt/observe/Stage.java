package dev.exeunt.observe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.exeunt.cli.Cli;
import dev.exeunt.harness.Signal;
import dev.exeunt.harness.jdk.Target;
import dev.exeunt.harness.jdk.Targets;
import dev.exeunt.harness.process.Session;
import dev.exeunt.reports.model.Evidence;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.Verdict;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.io.TempDir;

/** Observes small programs on the JDKs in the system property {@code exeunt.jdks}, or else on this one. */
abstract class Stage {
    static final List<Target> TARGETS =
            probe(List.of(System.getProperty("exeunt.jdks", Cli.JDK).split(File.pathSeparator)));
    static final Cue TERM_WHEN_READY = new Cue(Signal.TERM, Pattern.compile("^ready$"), null, null);

    private static final String APP = """
            import java.util.concurrent.*; import java.util.concurrent.locks.*;
            public class App {
                interface Work { void run() throws Exception; }
                static Thread thread(String name, Work work) {
                    return new Thread(() -> { try { work.run(); } catch (RuntimeException e) { throw e; }
                        catch (Exception e) { throw new Error(e); } }, name);
                }
                static void hook(Thread hook) { Runtime.getRuntime().addShutdownHook(hook); }
                static void hook(String name, Work work) { hook(thread(name, work)); }
                static void daemon(Work work) { Thread t = thread("daemon", work); t.setDaemon(true); t.start(); }
                static void ready() throws Exception { System.out.println("ready"); Thread.sleep(Long.MAX_VALUE); }
                public static void main(String[] args) throws Exception {
            """;

    @TempDir
    Path folder;

    List<Target> targets = TARGETS;
    Cue cue;
    Duration within;
    Duration timeout = Duration.ofMinutes(2);
    boolean agent = true;
    final List<String> options = new ArrayList<>();
    final List<String> notes = new CopyOnWriteArrayList<>();

    static List<Target> probe(List<String> paths) {
        try (Session session = new Session(2, 1)) {
            return Targets.resolve(session, paths, List.of(), warning -> {});
        }
    }

    void only(Predicate<Target> suits) {
        targets = targets.stream().filter(suits).toList();
        Assumptions.assumeFalse(targets.isEmpty(), "no JDK in exeunt.jdks suits this test");
    }

    /** A JDK that is this one with more options. */
    Target wrapped(String name, String jvmOptions) throws IOException {
        String script = new Cli(folder).script(name + "/java", "exec \"$JAVA\" " + jvmOptions + " \"$@\"");
        Target target = probe(List.of(script)).get(0);
        return new Target(name, target.java(), target.facts(), null, null);
    }

    Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    void compile(String file, String source, String... javacOptions) throws IOException {
        List<String> words = new ArrayList<>(List.of("--release", "8", "-nowarn", "-Xlint:none", "-proc:none"));
        words.addAll(List.of("-cp", folder.toString(), "-d", folder.toString()));
        words.addAll(List.of(javacOptions));
        words.add(write(file, source).toString());
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, words.toArray(String[]::new)))
                .isZero();
    }

    /** Observes a program with this as the body of {@code main}, which starts on line 13. */
    List<Result> main(String body) throws IOException {
        compile("App.java", APP + body + "}}");
        return observe("-cp", ".", "App");
    }

    List<Result> observe(String... program) {
        List<String> words = new ArrayList<>(options);
        words.addAll(List.of(program));
        Plan plan = new Plan(Program.of(words, folder), cue, within, timeout, agent, 1);
        try (Session session = new Session(4, 1)) {
            int atOnce = cue != null && cue.port() != null ? 1 : 2;
            return new Observer(session, plan, id -> {}, notes::add).observe(targets, atOnce, target -> "");
        }
    }

    /** Asserts that every target gave this result, and returns each one's run. */
    List<Evidence> all(Verdict verdict, String outcome, List<Result> results) {
        assertThat(results)
                .hasSameSizeAs(targets)
                .allSatisfy(result -> assertThat(result.verdict() + " " + result.outcome())
                        .as("%s: %s %s", result.target(), result.actual(), notes)
                        .isEqualTo(verdict + " " + outcome));
        return results.stream().flatMap(result -> result.runs().stream()).toList();
    }
}
