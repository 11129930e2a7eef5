package dev.exeunt.harness.process;

import dev.exeunt.harness.CannotJudge;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.io.FileUtils;

/** Owns a scratch folder and every child started in it. Nothing of either is left after {@link #close()}. */
public final class Session implements AutoCloseable {
    private static final long LOW_DISK_BYTES = 1 << 20;

    private final Path scratch;
    private final Reaper reaper;
    private final Cores cores;
    private final double timeoutFactor;
    private final AtomicLong runs = new AtomicLong();
    private final Set<ChildProcess> children = ConcurrentHashMap.newKeySet();
    private final Set<Runnable> cancelListeners = ConcurrentHashMap.newKeySet();
    private final FixtureFolder fixtures;
    private volatile boolean cancelled;

    /** At most {@code jobs} children are busy at once; those that only wait do not count. */
    public Session(int jobs, double timeoutFactor) {
        try {
            scratch = Files.createTempDirectory("exeunt-").toAbsolutePath();
            reaper = new Reaper(scratch);
        } catch (IOException e) {
            throw new CannotJudge("cannot make a scratch folder in " + System.getProperty("java.io.tmpdir"), e);
        }
        this.cores = new Cores(jobs);
        this.timeoutFactor = timeoutFactor;
        this.fixtures = new FixtureFolder(scratch);
    }

    /** For files that several runs share. Each run's working folder lies directly in it. */
    public Path scratch() {
        return scratch;
    }

    public FixtureFolder fixtures() {
        return fixtures;
    }

    /** Waits for a free core, lowest rank first, and makes a working folder. */
    public ChildProcess reserve(long rank) {
        cores.acquire(rank);
        ChildProcess child = new ChildProcess(this, scratch.resolve(Long.toString(runs.incrementAndGet())));
        children.add(child);
        return child;
    }

    /** Ends every child now. Whoever waits for one, or starts another, gets a {@link CancellationException}. */
    public void cancel() {
        cancelled = true;
        cancelListeners.forEach(Runnable::run);
        children.forEach(ChildProcess::abort);
    }

    public void onCancel(Runnable listener) {
        cancelListeners.add(listener);
        if (cancelled) {
            listener.run();
        }
    }

    public boolean isCancelled() {
        return cancelled;
    }

    public boolean diskIsFull() {
        return scratch.toFile().getUsableSpace() < LOW_DISK_BYTES;
    }

    @Override
    public void close() {
        cancel();
        FileUtils.deleteQuietly(scratch.toFile());
        reaper.close();
    }

    double timeoutFactor() {
        return timeoutFactor;
    }

    Reaper reaper() {
        return reaper;
    }

    void releaseCore() {
        cores.release();
    }

    void forget(ChildProcess child) {
        children.remove(child);
    }
}
