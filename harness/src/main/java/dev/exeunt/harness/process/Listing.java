package dev.exeunt.harness.process;

import dev.exeunt.harness.CannotJudge;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The files and folders under a folder, without following links. */
final class Listing {
    private static final int LIMIT = 500;

    private Listing() {}

    static Map<String, Long> of(Path folder) {
        if (!Files.isDirectory(folder)) {
            return Map.of();
        }
        try (Stream<Path> paths = Files.walk(folder)) {
            Map<String, Long> sizes = new TreeMap<>();
            paths.skip(1)
                    .limit(LIMIT)
                    .forEach(path -> sizes.put(
                            folder.relativize(path).toString().replace(File.separatorChar, '/'),
                            path.toFile().length()));
            return sizes;
        } catch (IOException | UncheckedIOException e) {
            throw new CannotJudge("cannot list what the child left", e);
        }
    }
}
