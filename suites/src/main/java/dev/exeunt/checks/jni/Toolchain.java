package dev.exeunt.checks.jni;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.exeunt.harness.CannotJudge;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.jdk.Target;
import dev.exeunt.harness.process.Host;
import dev.exeunt.harness.process.Remains;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.opentest4j.TestAbortedException;

/**
 * A C compiler and the JNI headers. The binaries link against no JVM, and JNI and JVM TI keep their layout, so one build
 * serves every target.
 */
record Toolchain(Path compiler, List<Path> headers) {
    private static final List<String> COMPILERS = List.of("cc", "gcc", "clang");
    private static final List<String> HEADERS = List.of("jni.h", "jvmti.h", "linux/jni_md.h");

    /** Skips the check if there is none. Exeunt's own JDK comes first, so that the order of targets does not matter. */
    static Toolchain findFor(Target target) {
        Path compiler = COMPILERS.stream()
                .flatMap(name -> Host.find(name).stream())
                .findFirst()
                .orElseThrow(() -> new TestAbortedException("needs a C compiler: cc, gcc or clang"));
        List<Path> headers = Stream.of(
                        System.getProperty("java.home"), target.facts().property("java.home"))
                .flatMap(home -> Stream.of(new File(home, "include"), new File(home, "../include")))
                .filter(folder -> HEADERS.stream().allMatch(name -> new File(folder, name).isFile()))
                .findFirst()
                .map(folder -> HEADERS.stream().map(folder.toPath()::resolve).toList())
                .orElseThrow(() -> new TestAbortedException(
                        "needs the JNI headers, which neither this target nor the Java that runs Exeunt has"));
        return new Toolchain(compiler.toAbsolutePath(), headers);
    }

    /** Changes when the compiler or a header does. */
    String fingerprint() throws IOException {
        StringBuilder text = new StringBuilder(
                compiler.toRealPath() + " " + Files.size(compiler) + " " + Files.getLastModifiedTime(compiler));
        for (Path header : headers) {
            text.append(Files.readString(header, ISO_8859_1));
        }
        return text.toString();
    }

    /** Skips the check if the compiler fails, as it does where the C library's headers are not installed. */
    void compile(Jvm jvm, Path source, Path binary, List<String> flags) {
        List<String> command = new ArrayList<>(List.of("env", "TMPDIR=.", "LC_ALL=C", compiler.toString()));
        headers.stream().map(header -> "-I" + header.getParent()).distinct().forEach(command::add);
        command.addAll(List.of("-o", binary.toString(), source.toString()));
        command.addAll(flags);
        Remains result = jvm.runTool(command);
        if (result.status().isEmpty() || result.stderr().contains("No space left")) {
            throw new CannotJudge(compiler + " hung, or the disk is full");
        }
        if (result.status().getAsInt() != 0) {
            String complaint = result.stderr()
                    .lines()
                    .filter(line -> line.contains("error"))
                    .findFirst()
                    .orElse("it failed");
            throw new TestAbortedException("needs a working C compiler, and " + compiler + " is not: "
                    + complaint.replace(source.getParent() + "/", ""));
        }
    }
}
