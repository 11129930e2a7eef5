package dev.exeunt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.zeroturnaround.exec.ProcessExecutor;
import org.zeroturnaround.exec.ProcessResult;

class LauncherIT {
    @TempDir
    Path folder;

    @Test
    void freshCopyBuildsOnceAndRunsThroughALinkFromAnywhere() throws Exception {
        Path copy = folder.resolve("my projects/exeunt");
        FileUtils.copyDirectory(
                new File(".."),
                copy.toFile(),
                file -> !file.getName().matches("target|\\.git|exeunt-results.*"),
                true,
                StandardCopyOption.COPY_ATTRIBUTES);
        Files.createSymbolicLink(folder.resolve("link"), Path.of("my projects/exeunt/exeunt"));

        ProcessResult first = launch("run", "--jdk", Cli.JDK, "--only", "exit/runs-hooks");
        assertThat(first.getExitValue()).as(first.outputUTF8()).isZero();
        assertThat(first.outputUTF8()).contains("building");
        assertThat(folder.resolve("exeunt-results/results.json")).exists();

        assertThat(launch("--version").outputUTF8()).matches("exeunt \\d\\S+\n");

        Files.writeString(copy.resolve("fixtures/src/main/java/Broken.java"), "not Java");
        ProcessResult stale = launch("--version");
        assertThat(stale.getExitValue()).isEqualTo(2);
        assertThat(stale.outputUTF8()).contains("Broken.java", "the build failed");
    }

    private ProcessResult launch(String... arguments) throws Exception {
        return new ProcessExecutor(
                        Stream.concat(Stream.of("./link"), Stream.of(arguments)).toList())
                .directory(folder.toFile())
                .environment("JAVA_HOME", Cli.JDK)
                .readOutput(true)
                .execute();
    }
}
