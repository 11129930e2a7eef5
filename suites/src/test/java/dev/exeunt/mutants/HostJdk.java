package dev.exeunt.mutants;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;

/** The healthy JDK from which the faulty ones are made. */
final class HostJdk implements AutoCloseable {
    private static final Path FOLDER = Path.of("target", "mutants").toAbsolutePath();
    // The children live for a moment, and the optimizing compiler would only slow their start.
    private static final String WRAPPER = """
            #!/bin/sh
            exec '%s' -XX:TieredStopAtLevel=1 --patch-module "java.base=${0%%/*}/classes" "$@"
            """;

    private final Path home = Path.of(System.getProperty("exeunt.mutants.jdk", System.getProperty("java.home")));
    private final FileSystem image;

    HostJdk() throws IOException {
        image = FileSystems.newFileSystem(URI.create("jrt:/"), Map.of("java.home", home.toString()));
    }

    /** A fresh copy of a class of {@code java.base}, by its internal name. */
    ClassNode read(String name) {
        return parse(file(name));
    }

    boolean has(String name) {
        return Files.exists(file(name));
    }

    /** This class and the classes inside it. */
    List<String> nest(String name) {
        List<String> members = read(name).nestMembers;
        return Stream.concat(
                        Stream.of(name),
                        members == null ? Stream.empty() : members.stream().sorted())
                .toList();
    }

    static ClassNode parse(Path file) {
        try {
            ClassNode type = new ClassNode();
            new ClassReader(Files.readAllBytes(file)).accept(type, 0);
            return type;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes the mutant to {@code target/mutants/NAME}, and returns the script that stands in for {@code java}. */
    Path build(Mutant mutant) {
        Path folder = FOLDER.resolve(mutant.name());
        try {
            FileUtils.deleteDirectory(folder.toFile());
            for (ClassNode type : mutant.classes().get()) {
                ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
                type.accept(writer);
                FileUtils.writeByteArrayToFile(
                        folder.resolve("classes/" + type.name + ".class").toFile(), writer.toByteArray());
            }
            String java = home.toAbsolutePath().resolve("bin/java").toString().replace("'", "'\\''");
            Path script = Files.writeString(folder.resolve("java"), WRAPPER.formatted(java));
            return Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwxr-xr-x"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        image.close();
    }

    private Path file(String name) {
        return image.getPath("/modules/java.base", name + ".class");
    }
}
