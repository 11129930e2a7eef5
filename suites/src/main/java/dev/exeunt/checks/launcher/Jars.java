package dev.exeunt.checks.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.exeunt.fixtures.Protocol;
import dev.exeunt.harness.Launch;
import dev.exeunt.harness.process.FixtureFolder;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarFile;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Small jars for a child's working folder. */
public final class Jars {
    private Jars() {}

    /** A jar with this manifest line, if it is not empty, that holds one fixture and what all fixtures share. */
    public static Launch.Setup of(String name, String manifestLine, Class<?> fixture) {
        return folder -> {
            Path classes = folder.resolve(FixtureFolder.CLASS_PATH);
            try (ZipOutputStream jar =
                    new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(folder.resolve(name))))) {
                jar.setLevel(Deflater.NO_COMPRESSION);
                jar.putNextEntry(new ZipEntry(JarFile.MANIFEST_NAME));
                jar.write(("Manifest-Version: 1.0\n" + manifestLine + "\n").getBytes(UTF_8));
                add(jar, classes, Protocol.class, "*");
                add(jar, classes, fixture, fixture.getSimpleName() + "{,$*}");
            }
        };
    }

    private static void add(ZipOutputStream jar, Path classes, Class<?> neighbour, String glob) throws IOException {
        String prefix = neighbour.getPackageName().replace('.', '/') + "/";
        try (DirectoryStream<Path> files = Files.newDirectoryStream(classes.resolve(prefix), glob + ".class")) {
            for (Path file : files) {
                jar.putNextEntry(new ZipEntry(prefix + file.getFileName()));
                Files.copy(file, jar);
            }
        }
    }
}
