package dev.exeunt.reports;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.exeunt.reports.html.HtmlReport;
import dev.exeunt.reports.json.ResultsWriter;
import dev.exeunt.reports.junit.JUnitReport;
import dev.exeunt.reports.markdown.MarkdownReport;
import dev.exeunt.reports.model.Results;
import dev.exeunt.reports.view.Matrix;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Random;

/** The folder that {@code --out} names. Each report in it is always whole, and no other file is touched. */
public final class ReportFolder {
    public static final String RESULTS_FILE = "results.json";

    private static final String DRAFT_PREFIX = ".exeunt-draft-";
    private static final Duration DRAFT_LIFE = Duration.ofHours(1);
    private static final int SIGNATURE_BYTES = 512;

    /** In the order of writing: the others can be made again from the first. */
    private enum Report {
        JSON(RESULTS_FILE, ResultsWriter.SIGNATURE),
        JUNIT("junit.xml", JUnitReport.SIGNATURE),
        MARKDOWN("summary.md", MarkdownReport.SIGNATURE),
        HTML("index.html", HtmlReport.SIGNATURE);

        private final String file;
        private final String signature;

        Report(String file, String signature) {
            this.file = file;
            this.signature = signature;
        }

        void render(Matrix matrix, Writer out) throws IOException {
            switch (this) {
                case JSON -> ResultsWriter.write(matrix.results(), out);
                case JUNIT -> JUnitReport.write(matrix, out);
                case MARKDOWN -> MarkdownReport.write(matrix, out);
                case HTML -> HtmlReport.write(matrix, out);
            }
        }
    }

    private final Path dir;

    private ReportFolder(Path dir) {
        this.dir = dir;
    }

    /**
     * Creates the folder, and proves that the reports can be written there.
     *
     * @throws InputException if they cannot, or would replace a file that Exeunt did not write
     */
    public static ReportFolder open(Path dir) {
        ReportFolder folder = new ReportFolder(dir);
        try {
            Files.createDirectories(dir);
            for (Report report : Report.values()) {
                folder.refuseForeign(report);
            }
            folder.removeAbandonedDrafts();
            Path probe = folder.newDraft();
            try {
                Files.writeString(probe, "A full disk still takes an empty file.");
            } finally {
                Files.deleteIfExists(probe);
            }
        } catch (IOException e) {
            throw FileProblem.cannot("write reports to " + dir, e);
        }
        return folder;
    }

    /** Writes {@code results.json}, {@code junit.xml}, {@code summary.md} and {@code index.html}. */
    public void write(Results results) {
        Matrix matrix = new Matrix(results);
        for (Report report : Report.values()) {
            try {
                replace(report, matrix);
            } catch (IOException e) {
                throw FileProblem.cannot("write " + dir.resolve(report.file), e);
            }
        }
    }

    private void replace(Report report, Matrix matrix) throws IOException {
        Files.createDirectories(dir);
        Path draft = newDraft();
        try {
            try (Writer out = new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(draft), UTF_8))) {
                report.render(matrix, out);
            }
            refuseForeign(report);
            Files.move(draft, dir.resolve(report.file), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    // Not createTempFile: its files are private to the user, and its SecureRandom is slow to start.
    private Path newDraft() throws IOException {
        return Files.createFile(dir.resolve(DRAFT_PREFIX + Long.toHexString(new Random().nextLong())));
    }

    private void refuseForeign(Report report) throws IOException {
        Path file = dir.resolve(report.file);
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !isSigned(file, report)) {
            throw new InputException(
                    "Exeunt did not write " + file + ", and will not replace it. Move it, or choose another --out.");
        }
    }

    private static boolean isSigned(Path file, Report report) throws IOException {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            String head = new String(in.readNBytes(SIGNATURE_BYTES), UTF_8);
            // People paste a summary below words of their own.
            return report == Report.MARKDOWN ? head.startsWith(report.signature) : head.contains(report.signature);
        }
    }

    /** A killed Exeunt can leave a draft. A young one may belong to another that is writing now. */
    private void removeAbandonedDrafts() throws IOException {
        long cutOff = System.currentTimeMillis() - DRAFT_LIFE.toMillis();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(dir)) {
            for (Path file : files) {
                if (file.toFile().getName().startsWith(DRAFT_PREFIX)
                        && file.toFile().lastModified() < cutOff) {
                    Files.deleteIfExists(file);
                }
            }
        }
    }
}
