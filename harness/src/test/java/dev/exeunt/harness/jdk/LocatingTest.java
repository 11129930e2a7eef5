package dev.exeunt.harness.jdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LocatingTest {
    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(strings = {"bin/java", "Contents/Home/bin/java", "lib/jvm/bin/java", "java"})
    void findsTheLauncherInEachLayout(String launcher) throws IOException {
        Path java = executable("my jdk/" + launcher);

        assertThat(JavaCommand.of(folder.resolve("my jdk").toString()).executable())
                .isEqualTo(java);
    }

    @Test
    void linkIsRunAsNamed() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), executable("jdk/bin/java"));

        assertThat(JavaCommand.of(link.toString()).executable()).isEqualTo(link);
    }

    @Test
    void plainFileIsRefused() throws IOException {
        Path file = Files.createFile(folder.resolve("jdk.tar.gz"));

        assertThatThrownBy(() -> JavaCommand.of(file.toString()))
                .isInstanceOf(UnusableJdk.class)
                .hasMessageContaining("not executable");
    }

    @Test
    void looksInEveryPlaceAndListsEachJdkOnce() throws IOException {
        List<Path> expected = new ArrayList<>();
        for (String home : List.of(
                "home",
                "path",
                "setup-java",
                "toolchain",
                "system/a",
                ".sdkman/candidates/java/21-tem",
                ".gradle/jdks/x/jdk-21",
                ".jdks/corretto",
                ".asdf/installs/java/zulu",
                ".local/share/mise/installs/java/25")) {
            expected.add(executable(home + "/bin/java"));
        }
        Files.createSymbolicLink(
                folder.resolve(".sdkman/candidates/java/current"), folder.resolve(".sdkman/candidates/java/21-tem"));
        Files.createSymbolicLink(folder.resolve("system/0-default"), folder.resolve("system/a"));
        toolchains(
                "\uFEFF<toolchains xmlns='x'><toolchain><configuration><jdkHome>\r\n ${env.ROOT}/toolchain </jdkHome></configuration></toolchain></toolchains>");

        List<JavaCommand> found = find(Map.of(
                "JAVA_HOME",
                folder + "/home",
                "PATH",
                folder + "/path/bin:" + folder + "/home/bin",
                "JAVA_HOME_21_X64",
                folder + "/setup-java",
                "ROOT",
                folder.toString()));

        assertThat(found).extracting(JavaCommand::executable).containsExactlyElementsOf(expected);
        assertThat(warnings).isEmpty();
    }

    @Test
    void brokenEntriesAreNamedAndLeftOut() throws IOException {
        toolchains("<toolchains>");

        assertThat(find(Map.of("JAVA_HOME", "/no/such/jdk"))).isEmpty();
        assertThat(String.join("\n", warnings)).contains("toolchains.xml", "/no/such/jdk");
    }

    private List<JavaCommand> find(Map<String, String> environment) {
        return new JdkFinder(environment, folder.toString(), List.of(folder + "/system"), warnings::add).find();
    }

    private void toolchains(String xml) throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve(".m2")).resolve("toolchains.xml"), xml);
    }

    private Path executable(String name) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        assertThat(Files.createFile(file).toFile().setExecutable(true)).isTrue();
        return file;
    }
}
