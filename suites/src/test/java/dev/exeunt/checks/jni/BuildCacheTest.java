package dev.exeunt.checks.jni;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class BuildCacheTest {
    private static final List<String> NAMES = List.of("program", "library");

    @TempDir
    Path caches;

    @TempDir
    Path built;

    @TempDir
    Path restored;

    private BuildCache cache;

    @BeforeEach
    void storeABuild() throws IOException {
        for (String name : NAMES) {
            Files.setPosixFilePermissions(
                    Files.writeString(built.resolve(name), name), PosixFilePermissions.fromString("rwx------"));
        }
        cache = BuildCache.in(caches.toFile(), built).orElseThrow();
        cache.store("key", NAMES, built);
    }

    @Test
    void restoresWhatWasStoredUnderThatKeyOnly() {
        assertThat(cache.restore("other", NAMES, restored)).isFalse();
        assertThat(cache.restore("key", NAMES, restored)).isTrue();
        assertThat(restored.resolve("program")).hasContent("program").isExecutable();
        assertThat(cache.root().toFile().list()).containsExactly("key");
    }

    @Test
    void aDamagedEntryIsAMissUntilItIsStoredAgain() throws IOException {
        Files.writeString(cache.root().resolve("key/library"), "");
        assertThat(cache.restore("key", NAMES, restored)).isFalse();
        cache.store("key", NAMES, built);
        assertThat(cache.restore("key", NAMES, restored)).isTrue();
    }

    @Test
    void aFolderThatOthersCanWriteToIsNotUsed() throws IOException {
        Files.setPosixFilePermissions(cache.root(), PosixFilePermissions.fromString("rwxrwxrwx"));
        assertThat(BuildCache.in(caches.toFile(), built)).isEmpty();
    }

    @Test
    void aFolderThatCannotBeMadeIsNotUsed() {
        assertThat(BuildCache.in(built.resolve("program").toFile(), built)).isEmpty();
    }
}
