package dev.exeunt.reports.merge;

import dev.exeunt.reports.FileProblem;
import dev.exeunt.reports.InputException;
import dev.exeunt.reports.ReportFolder;
import dev.exeunt.reports.json.ResultsReader;
import dev.exeunt.reports.model.Results;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds, reads and merges the results that a user names. */
public final class StoredResults {
    private StoredResults() {}

    /** Each path is a results file, or a folder to search for {@code results.json} at any depth. */
    public static Results load(List<Path> paths) {
        return load(paths, null);
    }

    /** As {@link #load(List)}, but a search from above {@code out} passes over an earlier merge that it finds there. */
    public static Results load(List<Path> paths, @Nullable Path out) {
        try {
            Map<Path, Path> files = new LinkedHashMap<>();
            for (Path path : paths) {
                for (Path file : Files.isDirectory(path) ? search(path) : List.of(path)) {
                    files.putIfAbsent(real(file), file);
                }
            }
            refuseTooMuch(files.values());
            Path earlier = out == null || files.size() == 1 ? null : unnamedResultsIn(out, paths);
            ResultsReader reader = new ResultsReader();
            List<Part> parts = new ArrayList<>();
            files.forEach((realPath, file) -> {
                Results results = reader.read(file);
                if (!(results.merged() && realPath.equals(earlier))) {
                    parts.add(new Part(file.toString(), results));
                }
            });
            return Merge.of(parts);
        } catch (OutOfMemoryError e) {
            throw new InputException(
                    "these results do not fit in Java's heap. Give it more: java -Xmx2g -jar exeunt.jar ...", e);
        }
    }

    private static @Nullable Path unnamedResultsIn(Path out, List<Path> named) {
        Path folder = real(out);
        Path file = folder.resolve(ReportFolder.RESULTS_FILE);
        return named.stream().map(StoredResults::real).anyMatch(path -> path.equals(folder) || path.equals(file))
                ? null
                : file;
    }

    /** One name for a file, whatever links lead to it. */
    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            // The output may not exist yet, and the reader says what is wrong with an input.
            return path.toAbsolutePath();
        }
    }

    private static void refuseTooMuch(Collection<Path> files) {
        long bytes = files.stream().mapToLong(file -> file.toFile().length()).sum();
        if (files.size() > 1 && bytes > ResultsReader.MAX_BYTES) {
            throw new InputException(
                    "these " + files.size() + " files are too large together: the limit for results is "
                            + (ResultsReader.MAX_BYTES >> 20) + " MiB.");
        }
    }

    private static List<Path> search(Path folder) {
        List<Path> found = new ArrayList<>();
        try {
            Files.walkFileTree(
                    folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                            if (file.endsWith(ReportFolder.RESULTS_FILE)) {
                                found.add(file);
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException failure) {
                            if (failure instanceof FileSystemLoopException) {
                                return FileVisitResult.CONTINUE;
                            }
                            throw FileProblem.cannot("search " + file, failure);
                        }
                    });
        } catch (IOException e) {
            throw FileProblem.cannot("search " + folder, e);
        }
        if (found.isEmpty()) {
            throw new InputException("there is no " + ReportFolder.RESULTS_FILE + " in or below " + folder + ".");
        }
        Collections.sort(found);
        return found;
    }
}
