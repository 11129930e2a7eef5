package dev.exeunt.checks.jni;

import dev.exeunt.harness.jdk.UserPaths;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.apache.commons.io.FileUtils;

/** Keeps builds between runs, in a folder that only this user can write to. Each file appears whole or not at all. */
record BuildCache(Path root) {
    /** Absent when the user has no such folder, and none can be made. */
    static Optional<BuildCache> ofUser(Path ownFile) {
        String chosen = System.getenv().getOrDefault("XDG_CACHE_HOME", "");

        return in(new File(chosen.startsWith("/") ? chosen : UserPaths.home() + "/.cache"), ownFile);
    }

    /** The user is whoever owns {@code ownFile}, since a user need not have a name. */
    static Optional<BuildCache> in(File caches, Path ownFile) {
        try {
            Path root = caches.toPath().resolve("exeunt");
            // Under sudo the home may be someone else's, who must not be left with folders of root's.
            Path existing = root;
            while (existing != null && !Files.exists(existing)) {
                existing = existing.getParent();
            }
            if (existing == null || !Files.getOwner(existing).equals(Files.getOwner(ownFile))) {
                return Optional.empty();
            }
            Files.createDirectories(
                    root, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            Set<PosixFilePermission> shared = Set.of(PosixFilePermission.GROUP_WRITE, PosixFilePermission.OTHERS_WRITE);
            return Collections.disjoint(Files.getPosixFilePermissions(root), shared)
                    ? Optional.of(new BuildCache(root))
                    : Optional.empty();
        } catch (IOException | InvalidPathException | UnsupportedOperationException e) {
            return Optional.empty();
        }
    }

    /** Copies an entry's files into a folder. False if any is missing or empty. */
    boolean restore(String key, List<String> names, Path folder) {
        try {
            for (String name : names) {
                Path copy = Files.copy(
                        root.resolve(key).resolve(name), folder.resolve(name), StandardCopyOption.REPLACE_EXISTING);
                if (Files.size(copy) == 0) {
                    return false;
                }
            }
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /** Does nothing if the cache cannot be written: the next run then builds again. */
    void store(String key, List<String> names, Path folder) {
        Path draft = root.resolve(key + "." + UUID.randomUUID());
        try {

            Files.createDirectories(root.resolve(key));
            for (String name : names) {
                Files.copy(folder.resolve(name), draft);
                Files.move(draft, root.resolve(key).resolve(name), StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException e) {
            // The build itself is sound.
        } finally {
            FileUtils.deleteQuietly(draft.toFile());
        }
    }
}
