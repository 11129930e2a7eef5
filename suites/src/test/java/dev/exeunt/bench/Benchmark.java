package dev.exeunt.bench;

import dev.exeunt.harness.jdk.JavaCommand;
import dev.exeunt.harness.process.Host;
import dev.exeunt.reports.json.ResultsReader;
import dev.exeunt.reports.model.Evidence;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.Results;
import dev.exeunt.reports.model.TargetInfo;
import dev.exeunt.reports.model.Verdict;
import dev.exeunt.run.FixtureSources;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * Times Exeunt beside the floor and beside jtreg, in one run. From the project's root:
 *
 * <pre>./exeunt --version &amp;&amp; java -cp suites/target/exeunt.jar suites/src/test/java/dev/exeunt/bench/Benchmark.java [JDK]...</pre>
 */
public final class Benchmark {
    private static final int ROUNDS = 3;
    private static final int CORES = Runtime.getRuntime().availableProcessors();
    private static final String OWN_JDK = System.getProperty("java.home");
    private static final List<String> LAUNCHER = List.of("./exeunt");
    private static final List<String> JAR = List.of(OWN_JDK + "/bin/java", "-jar", "suites/target/exeunt.jar");

    /** jtreg prints, and calls exit, as soon as main returns. In these topics that changes nothing. */
    private static final String JTREG_TOPICS = "registration,hooks,files";

    private interface Job {
        void run() throws Exception;
    }

    private final Path work;

    private Benchmark(Path work) {
        this.work = work;
    }

    public static void main(String[] arguments) throws Exception {
        List<String> jdks = arguments.length == 0 ? List.of(OWN_JDK) : List.of(arguments);
        Path work = Files.createTempDirectory("benchmark");
        try {
            Benchmark benchmark = new Benchmark(work);
            System.out.println(
                    "Medians of " + ROUNDS + " interleaved rounds (one for a matrix), on " + CORES + " cores");
            benchmark.againstJtreg(jdks.get(0));
            benchmark.againstFloor(jdks.subList(0, 1), ROUNDS);
            if (jdks.size() > 1) {
                benchmark.againstFloor(jdks, 1);
            }
            benchmark.smallCommands(jdks.get(0));
        } finally {
            FileUtils.deleteDirectory(work.toFile());
        }
    }

    private void againstFloor(List<String> jdks, int rounds) throws Exception {
        Files.writeString(
                work.resolve("Empty.java"),
                "class Empty { public static void main(String[] a) { Runtime.getRuntime().addShutdownHook(new Thread()); } }");
        execute(List.of(OWN_JDK + "/bin/javac", "-nowarn", "--release", "8", work + "/Empty.java"));
        execute(run(LAUNCHER, jdks));
        Results results = results();
        // A skipped check may start no JVM, so the floor gets none for it.
        List<List<String>> floor = new ArrayList<>();
        for (TargetInfo target : results.targets()) {
            List<String> empty =
                    List.of(JavaCommand.of(target.path()).executable().toString(), "-cp", work.toString(), "Empty");
            results.results().stream()
                    .filter(result -> result.target().equals(target.id()) && result.verdict() != Verdict.SKIP)
                    .forEach(result -> floor.add(empty));
        }
        double[] seconds = medians(
                rounds, () -> inParallel(floor), () -> execute(run(LAUNCHER, jdks)), () -> execute(run(JAR, jdks)));
        System.out.println("\n" + floor.size() + " checks judged on "
                + results.targets().stream().map(TargetInfo::id).toList());
        print("one empty JVM for each", seconds[0], "");
        print("./exeunt run", seconds[1], String.format("%.2f times the floor", seconds[1] / seconds[0]));
        print("java -jar exeunt.jar run", seconds[2], String.format("%.2f times the floor", seconds[2] / seconds[0]));
    }

    /** The sample is every check whose fixture needs nothing from the harness and ends with status 0. */
    private void againstJtreg(String jdk) throws Exception {
        Optional<Path> jtreg = Host.find("jtreg7").or(() -> Host.find("jtreg"));
        if (jtreg.isEmpty()) {
            System.out.println("\njtreg is not on the PATH, so it was not measured");
            return;
        }
        Path suite = Files.createDirectories(work.resolve("jtreg"));
        Files.writeString(suite.resolve("TEST.ROOT"), "");
        FileUtils.copyDirectory(
                new File("fixtures/src/main/java"), suite.resolve("lib").toFile());
        execute(concat(run(LAUNCHER, List.of(jdk)), List.of("--only", JTREG_TOPICS)));
        List<String> sample = new ArrayList<>();
        for (Result result : results().results()) {
            if (result.verdict() == Verdict.PASS
                    && result.counts().isEmpty()
                    && needsNoHarness(result.runs().get(0))) {
                List<String> command = result.runs().get(0).command();
                String program = String.join(" ", command.subList(command.indexOf("-cp") + 2, command.size()));
                Files.writeString(
                        suite.resolve("T" + sample.size() + ".java"),
                        "/* @test\n * @library /lib\n * @run main/othervm " + program + "\n */\n");
                sample.add(result.check());
            }
        }
        List<String> theirs = List.of(
                jtreg.get().toString(),
                "-jdk:" + jdk,
                "-agentvm",
                "-conc:" + CORES,
                "-noreport",
                "-timeoutFactor:0.2",
                "-w:" + work + "/jtreg-work",
                "-r:" + work + "/jtreg-report",
                suite.toString());
        List<String> ours = new ArrayList<>(run(LAUNCHER, List.of(jdk)));
        ours.addAll(List.of("--only", String.join(",", sample)));
        execute(theirs); // compiles the fixtures, which is not timed
        double[] seconds = medians(ROUNDS, () -> execute(theirs), () -> execute(ours));
        System.out.println("\n" + sample.size() + " fixtures that jtreg can run too");
        print("jtreg -agentvm, as othervm tests", seconds[0], "");
        print("./exeunt run", seconds[1], String.format("%.2f times its rate", seconds[0] / seconds[1]));
    }

    private static boolean needsNoHarness(Evidence run) {
        return run.fixture() != null
                && Objects.equals(run.status(), 0)
                && run.command().get(0).startsWith("-Dexeunt.events")
                && run.command().contains("../classes")
                && run.micros() < 1_000_000
                && run.stderr().isEmpty()
                && run.events().stream().noneMatch(event -> event.thread().equals("exeunt"))
                && !FixtureSources.text(run.fixture()).matches("(?s).*(exit\\(|halt\\(|join\\(|Failing).*")
                && run.command().stream().noneMatch(word -> word.matches("-Dexeunt.trigger=(?!RETURN).*"));
    }

    private void smallCommands(String jdk) throws Exception {
        System.out.println("\nOther commands: through the launcher, and with java -jar");
        String out = work + "/single";
        for (List<String> command : List.of(
                List.of("--help"),
                List.of("jdks"),
                List.of("list"),
                List.of("explain", "exit/runs-hooks"),
                List.of("run", "--jdk", jdk, "--only", "exit/runs-hooks", "--out", out))) {
            double[] seconds =
                    medians(ROUNDS, () -> execute(concat(LAUNCHER, command)), () -> execute(concat(JAR, command)));
            print(
                    command.size() > 2 ? "run, one check" : command.get(0),
                    seconds[0],
                    String.format("%.2f s", seconds[1]));
        }
    }

    private List<String> run(List<String> exeunt, List<String> jdks) {
        return concat(
                concat(exeunt, List.of("run", "--out", work + "/results")),
                jdks.stream().flatMap(jdk -> Stream.of("--jdk", jdk)).toList());
    }

    private Results results() {
        return new ResultsReader().read(work.resolve("results/results.json"));
    }

    private static double[] medians(int rounds, Job... jobs) throws Exception {
        double[][] seconds = new double[jobs.length][rounds];
        for (int round = 0; round < rounds; round++) {
            for (int job = 0; job < jobs.length; job++) {
                long start = System.nanoTime();
                jobs[job].run();
                seconds[job][round] = (System.nanoTime() - start) / 1e9;
            }
        }
        return Arrays.stream(seconds)
                .mapToDouble(times -> Arrays.stream(times).sorted().toArray()[rounds / 2])
                .toArray();
    }

    private static void inParallel(List<List<String>> commands) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(CORES);
        try {
            for (Future<Integer> done : pool.invokeAll(commands.stream()
                    .<Callable<Integer>>map(command -> () -> execute(command))
                    .toList())) {
                done.get();
            }
        } finally {
            pool.shutdown();
        }
    }

    private static int execute(List<String> command) throws IOException, InterruptedException {
        int status = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
        if (status != 0) {
            throw new IllegalStateException("status " + status + " from " + command);
        }
        return status;
    }

    private static List<String> concat(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static void print(String what, double seconds, String remark) {
        System.out.printf("  %-34s %6.2f s   %s%n", what, seconds, remark);
    }
}
