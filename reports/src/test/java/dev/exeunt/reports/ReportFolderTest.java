package dev.exeunt.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.exeunt.reports.json.ResultsReader;
import dev.exeunt.reports.model.Mode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportFolderTest {
    private static final String[] REPORTS = {"results.json", "junit.xml", "summary.md", "index.html"};

    @TempDir
    Path dir;

    @Test
    void replacesItsOwnReportsAndLeavesOtherFiles() throws IOException {
        Path notes = Files.writeString(dir.resolve("notes.txt"), "mine");
        ReportFolder.open(dir).write(Samples.filledWith(Samples.HOSTILE.repeat(9), Mode.RUN));
        ReportFolder.open(dir).write(Samples.stressed());

        assertThat(dir.toFile().list()).hasSize(5).contains(REPORTS);
        assertThat(notes).hasContent("mine");
        assertThat(new ResultsReader().read(dir.resolve("results.json"))).isEqualTo(Samples.stressed());
    }

    @ParameterizedTest
    @ValueSource(strings = {"results.json", "junit.xml", "summary.md", "index.html"})
    void refusesToReplaceAFileOfTheUser(String name) throws IOException {
        ReportFolder openedEarlier = ReportFolder.open(dir);
        Path mine = Files.writeString(dir.resolve(name), "My notes on Exeunt");

        assertThatThrownBy(() -> ReportFolder.open(dir))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("did not write " + mine);
        assertThatThrownBy(() -> openedEarlier.write(Samples.stressed())).isInstanceOf(InputException.class);
        assertThat(mine).hasContent("My notes on Exeunt");
        assertThat(dir.toFile().list()).isSubsetOf(REPORTS);
    }

    @Test
    void refusesASummaryThatQuotesOneOfItsOwn() throws IOException {
        Files.writeString(dir.resolve("summary.md"), "# Release notes\n" + Rendered.markdown(Samples.stressed()));

        assertThatThrownBy(() -> ReportFolder.open(dir))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("did not write");
    }

    @Test
    void refusesAFileAsTheFolder() throws IOException {
        Path file = Files.createFile(dir.resolve("file"));

        assertThatThrownBy(() -> ReportFolder.open(file))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("is not a folder");
    }

    @Test
    void aReaderOfTheOldReportStillSeesItWhole() throws IOException {
        ReportFolder folder = ReportFolder.open(dir);
        folder.write(Samples.observed());
        byte[] before = Files.readAllBytes(dir.resolve("results.json"));
        try (InputStream reader = Files.newInputStream(dir.resolve("results.json"))) {
            folder.write(Samples.stressed());

            assertThat(reader.readAllBytes()).isEqualTo(before);
        }
    }

    @Test
    void reportsHaveOrdinaryPermissions() throws IOException {
        ReportFolder.open(dir).write(Samples.stressed());

        assertThat(Files.getPosixFilePermissions(dir.resolve("index.html")))
                .isEqualTo(Files.getPosixFilePermissions(Files.createFile(dir.resolve("plain"))));
    }

    @Test
    void removesOnlyDraftsThatWereAbandoned() throws IOException {
        Files.setLastModifiedTime(Files.createFile(dir.resolve(".exeunt-draft-a")), FileTime.fromMillis(0));
        Files.setLastModifiedTime(Files.createFile(dir.resolve("old.txt")), FileTime.fromMillis(0));
        Files.createFile(dir.resolve(".exeunt-draft-b"));
        ReportFolder.open(dir);

        assertThat(dir.toFile().list()).containsExactlyInAnyOrder("old.txt", ".exeunt-draft-b");
    }
}
