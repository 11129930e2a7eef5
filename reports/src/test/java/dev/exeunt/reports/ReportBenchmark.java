package dev.exeunt.reports;

import dev.exeunt.reports.json.ResultsWriter;
import dev.exeunt.reports.model.Mode;
import dev.exeunt.reports.model.Result;
import dev.exeunt.reports.model.Results;
import dev.exeunt.reports.model.TargetInfo;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;

/** Times {@code ./exeunt report} on made-up results, one file per target. Linux only; see docs/reports.md. */
public final class ReportBenchmark {
    private static final int CHECKS = 260;
    private static final int ROUNDS = 3;

    private ReportBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        for (int targets : new int[] {30, 300}) {
            Path dir = Files.createTempDirectory("exeunt-benchmark");
            try {
                writeInput(Samples.matrix(targets, CHECKS, 1), dir.resolve("in"));
                System.out.printf(
                        "%d targets by %d checks, %d MB%n",
                        targets, CHECKS, PathUtils.sizeOfDirectory(dir) / 1_000_000);
                for (int round = 0; round < ROUNDS; round++) {
                    measure(dir);
                }
            } finally {
                PathUtils.deleteDirectory(dir);
            }
        }
    }

    private static void writeInput(Results all, Path dir) throws IOException {
        Map<String, List<Result>> byTarget = all.results().stream().collect(Collectors.groupingBy(Result::target));
        for (TargetInfo target : all.targets()) {
            Path file = Files.createDirectories(dir.resolve(target.id())).resolve(ReportFolder.RESULTS_FILE);
            try (Writer out = Files.newBufferedWriter(file)) {
                ResultsWriter.write(Samples.of(Mode.RUN, List.of(target), byTarget.get(target.id())), out);
            }
        }
    }

    private static void measure(Path dir) throws Exception {
        long start = System.nanoTime();
        Process report = new ProcessBuilder("./exeunt", "report", dir + "/in", "--out", dir + "/out")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        long peakKilobytes = 0;
        while (!report.waitFor(10, TimeUnit.MILLISECONDS)) {
            peakKilobytes = Math.max(peakKilobytes, peakKilobytes(report));
        }
        System.out.printf(
                "  %.2f s, %d MiB resident, status %d%n",
                (System.nanoTime() - start) / 1e9, peakKilobytes / 1024, report.exitValue());
    }

    private static long peakKilobytes(Process process) {
        try {
            Matcher peak = Pattern.compile("VmHWM:\\s*(\\d+)")
                    .matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
            return peak.find() ? Long.parseLong(peak.group(1)) : 0;
        } catch (IOException justEnded) {
            return 0;
        }
    }
}
