package dev.exeunt.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.exeunt.cli.Cli;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.zeroturnaround.exec.ProcessExecutor;
import org.zeroturnaround.exec.ProcessResult;

/** Builds the example of {@code docs/library.md} as another team would: outside the reactor, against the jars. */
class LibraryIT {
    private static final Path ROOT = Path.of("").toAbsolutePath().getParent();
    private static final Path EXAMPLE = ROOT.resolve("docs/examples/library");
    private static final String VERSION = "0.1.0";

    @TempDir
    Path folder;

    private final List<Path> links = new ArrayList<>();

    @AfterEach
    void unlinkTheCache() throws IOException {
        for (Path link : links) {
            Files.delete(link);
        }
    }

    @Test
    void thePageShowsTheExample() throws IOException {
        String page = Files.readString(ROOT.resolve("docs/library.md"));

        for (String file : List.of("pom.xml", "src/main/java/shop/Shop.java", "src/test/java/shop/ShutdownTest.java")) {
            assertThat(page).as(file).contains("\n" + Files.readString(EXAMPLE.resolve(file)) + "```\n");
        }
    }

    @Test
    void theExamplePassesOnSoundJdksAndFailsOnOneThatSkipsHooks() throws Exception {
        Path project = folder.resolve("shop");
        FileUtils.copyDirectory(
                EXAMPLE.toFile(), project.toFile(), file -> !file.getName().equals("target"));
        List<String> jdks = new ArrayList<>(
                List.of(System.getProperty("exeunt.jdks", Cli.JDK).split(File.pathSeparator)));
        jdks.add(new Cli(folder).script("sound/java", "exec \"$JAVA\" \"$@\""));
        jdks.add(new Cli(folder).script("faulty/java", "exec \"$JAVA\" -Xrs \"$@\""));
        List<String> command = new ArrayList<>(List.of(
                System.getProperty("maven.home") + "/bin/mvn",
                "-B",
                "-Dmaven.repo.local=" + privateRepository(),
                "-Dexeunt.jdks=" + String.join(File.pathSeparator, jdks),
                "test"));
        if ("offline=true".equals(System.getProperty("maven.network"))) {
            command.add("-o");
        }

        ProcessResult build = new ProcessExecutor(command)
                .directory(project.toFile())
                .environment("JAVA_HOME", Cli.JDK)
                .environment("MAVEN_OPTS", System.getenv().getOrDefault("MAVEN_OPTS", "") + " -XX:TieredStopAtLevel=1")
                .readOutput(true)
                .timeout(5, TimeUnit.MINUTES)
                .execute();

        assertThat(build.outputUTF8())
                .contains("Tests run: " + jdks.size() + ", Failures: 1, Errors: 0, Skipped: 0")
                .contains("savesItsOrdersOnTerm(Jvm)[" + jdks.size() + "]")
                .contains("expected: standard output has 'orders saved'")
                .doesNotContain("SLF4J");
    }

    /** This build's artifacts, and links to everything else that the user's repository holds. */
    private Path privateRepository() throws IOException {
        Path cache = Path.of(System.getProperty("maven.cache"));
        Path repository = folder.resolve("repository");
        linkAllBut("dev", cache, repository);
        linkAllBut("exeunt", cache.resolve("dev"), repository.resolve("dev"));
        deposit(repository, "exeunt-parent", "pom", ROOT.resolve("pom.xml"));
        for (String module : List.of("fixtures", "harness")) {
            deposit(repository, module, "pom", ROOT.resolve(module + "/pom.xml"));
            deposit(repository, module, "jar", ROOT.resolve(module + "/target/" + module + "-" + VERSION + ".jar"));
        }
        return repository;
    }

    private void linkAllBut(String name, Path from, Path to) throws IOException {
        Files.createDirectories(to);
        try (Stream<Path> entries = Files.isDirectory(from) ? Files.list(from) : Stream.empty()) {
            for (Path entry : entries.filter(each -> !each.endsWith(name)).toList()) {
                links.add(Files.createSymbolicLink(to.resolve(entry.getFileName()), entry));
            }
        }
    }

    private static void deposit(Path repository, String artifact, String type, Path file) throws IOException {
        Path place = Files.createDirectories(repository.resolve("dev/exeunt/" + artifact + "/" + VERSION));
        Files.copy(file, place.resolve(artifact + "-" + VERSION + "." + type));
    }
}
