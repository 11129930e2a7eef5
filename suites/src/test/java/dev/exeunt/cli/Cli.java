package dev.exeunt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.exeunt.reports.json.ResultsReader;
import dev.exeunt.reports.model.Results;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.zeroturnaround.exec.ProcessExecutor;
import org.zeroturnaround.exec.StartedProcess;

/** Runs the packaged jar as a user would, in a folder of the test's own. */
public final class Cli {
    public static final String JAR = System.getProperty("exeunt.jar");
    public static final String JDK = System.getProperty("java.home");
    public static final String JAVA = JDK + "/bin/java";

    public record Ended(int status, String out, String err) {}

    private final Path folder;
    private final List<String> prefix = new ArrayList<>();
    private final Map<String, String> environment = new HashMap<>();

    public Cli(Path folder) {
        this.folder = folder;
    }

    public Cli through(String... command) {
        prefix.addAll(List.of(command));
        return this;
    }

    public Cli with(String variable, String value) {
        environment.put(variable, value);
        return this;
    }

    /** Where this Exeunt keeps its scratch folder. */
    public Path temp() throws IOException {
        return Files.createDirectories(folder.resolve("tmp"));
    }

    public StartedProcess start(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(prefix);
        command.addAll(List.of(
                JAVA, "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Djava.io.tmpdir=" + temp(), "-jar", JAR));
        command.addAll(List.of(arguments));
        return new ProcessExecutor(command)
                .directory(folder.toFile())
                .environment(environment)
                .redirectOutput(Files.newOutputStream(folder.resolve("stdout")))
                .redirectError(Files.newOutputStream(folder.resolve("stderr")))
                .exitValueAny()
                .start();
    }

    public Ended await(StartedProcess started) throws Exception {
        try {
            int status = started.getFuture().get(5, TimeUnit.MINUTES).getExitValue();
            return new Ended(
                    status, Files.readString(folder.resolve("stdout")), Files.readString(folder.resolve("stderr")));
        } finally {
            started.getProcess().destroyForcibly();
        }
    }

    public Ended run(String... arguments) throws Exception {
        return await(start(arguments));
    }

    /** From the default output folder. */
    public Results results() {
        return new ResultsReader().read(folder.resolve("exeunt-results/results.json"));
    }

    /** Writes an executable shell script, in which {@code $JAVA} is the real JVM. */
    public String script(String name, String body) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, "#!/bin/sh\nJAVA='" + JAVA + "'\n" + body + "\n");
        assertThat(file.toFile().setExecutable(true, false)).isTrue();
        return file.toString();
    }
}
