package dev.exeunt.harness.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReaperTest {
    private final List<Process> children = new ArrayList<>();

    @AfterEach
    void endChildren() {
        children.forEach(Process::destroyForcibly);
    }

    /** These lead no process group, so reaping one spares it, and shows whether the reaper has forgotten it. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void closingEndsExactlyTheChildrenThatAreNotDone(int done, @TempDir Path folder) throws IOException {
        Path scratch = Files.createDirectory(folder.resolve("scratch"));
        Reaper reaper = new Reaper(scratch);
        for (int i = 0; i < 3; i++) {
            children.add(new ProcessBuilder("sleep", "600").start());
            reaper.watch(children.get(i).pid());
        }

        reaper.reap(children.get(done).pid());
        reaper.close();

        await().untilAsserted(() -> {
            assertThat(scratch).doesNotExist();
            assertThat(children).filteredOn(Process::isAlive).containsExactly(children.get(done));
        });
    }
}
