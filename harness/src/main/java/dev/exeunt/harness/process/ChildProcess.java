package dev.exeunt.harness.process;

import dev.exeunt.fixtures.Protocol;
import dev.exeunt.fixtures.Trigger;
import dev.exeunt.harness.CannotJudge;
import dev.exeunt.harness.Child;
import dev.exeunt.harness.Event;
import dev.exeunt.harness.Signal;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.output.TeeOutputStream;
import org.awaitility.core.ConditionFactory;
import org.jspecify.annotations.Nullable;

/** One child, from its reserved core to the removal of its files. Only {@link #abort} is for other threads. */
public final class ChildProcess implements Child, AutoCloseable {
    private static final int OUTPUT_LIMIT = 64 * 1024;

    /** Threads are read one by one, so a single look can miss work that passes between two of them. */
    private static final int QUIET_LOOKS = 3;

    private static final Duration BLIND_QUIET = Duration.ofMillis(Activity.VISIBLE ? 0 : 300);

    private static final int END_POLL_MILLIS = 30;
    private static final int CANCEL_WAIT_MICROS = 500_000;

    private record Running(
            Spawned spawned, ProcessTree tree, EventLog log, StallDetector stalls, ConditionFactory polling) {}

    private final Session session;
    private final Path folder;
    private final List<File> litter = new ArrayList<>();
    private final BoundedOutput stdout = new BoundedOutput(OUTPUT_LIMIT);
    private final BoundedOutput stderr = new BoundedOutput(OUTPUT_LIMIT);
    private volatile @Nullable Running running;
    private boolean holdsCore = true;
    private boolean hung;
    private boolean reaped;

    ChildProcess(Session session, Path folder) {
        this.session = session;
        this.folder = folder;
        litter.add(folder.toFile());
    }

    /** The option that tells a fixture where to record. The path is relative when the child runs in its own folder. */
    public String eventsOption(boolean inOwnFolder) {
        return "-D" + Protocol.EVENTS_PROPERTY + "=" + (inOwnFolder ? "../" + folder.getFileName() : folder)
                + ".events";
    }

    @Override
    public Path folder() {
        if (!folder.toFile().mkdir() && !Files.isDirectory(folder)) {
            throwIfCancelled();
            throw new CannotJudge("cannot make a working folder in " + session.scratch() + "; is the disk full?");
        }
        return folder;
    }

    public void start(Command command) {
        throwIfCancelled();
        EventLog log = null;
        try {
            log = new EventLog(sideFile("events"));
            Spawned spawned = Spawned.start(
                    Host.isolate(command.words(), command.needsQuit()),
                    command.directory(),
                    tapped(stdout, command.taps()),
                    tapped(stderr, command.taps()));
            ProcessHandle root = spawned.process().toHandle();
            session.reaper().watch(root.pid());
            running = new Running(
                    spawned,
                    new ProcessTree(root),
                    log,
                    new StallDetector(root, command.limits().times(session.timeoutFactor())),
                    command.timingMatters() ? Polling.AWAIT : Polling.AWAIT_RELAXED);
        } catch (IOException e) {
            if (log != null) {
                log.close();
            }
            throwIfCancelled();
            throw new CannotJudge("cannot start " + command.words().get(0), e);
        }
    }

    @Override
    public ProcessHandle jvm() {
        return running().tree().jvm();
    }

    @Override
    public List<Event> events() {
        return Collections.unmodifiableList(running().log().read());
    }

    @Override
    public boolean await(BooleanSupplier condition) {
        AtomicBoolean met = new AtomicBoolean();
        running().polling().until(() -> {
            // Read first, so that what a child did just before it ended still counts.
            boolean over = isOver();
            met.set(condition.getAsBoolean());
            return met.get() || over || isCancelled();
        });
        throwIfCancelled();
        return met.get();
    }

    /** Until the child has ended or hung, or has said that it cannot go on. An end wakes this at once, so it seldom polls. */
    public void awaitEnd() {
        try {
            while (!running().spawned().process().waitFor(END_POLL_MILLIS, TimeUnit.MILLISECONDS)
                    && !isOver()
                    && !isCancelled()
                    && !has(Protocol.UNSUPPORTED)) {}
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throwIfCancelled();
    }

    @Override
    public boolean awaitJvm() {
        return await(() -> running().tree().findJvm().isPresent() || !events().isEmpty());
    }

    @Override
    public boolean awaitQuiet(Duration duration) {
        releaseCore();
        ProcessHandle jvm = jvm();
        AtomicInteger looks = new AtomicInteger();
        if (!await(() -> looks.updateAndGet(quiet -> Activity.isRunnable(jvm) ? 0 : quiet + 1) >= QUIET_LOOKS)) {
            return false;
        }
        Duration hold = duration.plus(BLIND_QUIET);
        if (!hold.isZero()) {
            long start = System.nanoTime();
            await(() -> System.nanoTime() - start >= hold.toNanos() && !Activity.isRunnable(jvm));
        }
        return !isOver();
    }

    @Override
    public void signal(Signal signal) {
        ProcessHandle jvm = jvm();
        record("sent " + signal, "");
        Host.send(signal, jvm);
        if (signal == Signal.STOP && Activity.VISIBLE) {
            await(() -> Activity.isStopped(jvm));
        }
    }

    @Override
    public void open(String gate) {
        record("opened " + gate, "");
        try {
            Files.write(sideFile("events." + gate).toPath(), new byte[0]);
        } catch (IOException e) {
            throw new CannotJudge("cannot open a gate", e);
        }
    }

    @Override
    public void record(String name, String detail) {
        running().log().append(name, detail);
    }

    /** Whether the child has ended or hung. */
    public boolean isOver() {
        Running child = running();
        if (hung || !child.spawned().process().isAlive()) {
            return true;
        }
        child.stalls().update(child.log().read().size());
        if (child.stalls().hasIdled()) {
            releaseCore();
        }
        hung = child.stalls().isHung();
        return hung;
    }

    public boolean isHung() {
        return hung;
    }

    public Duration cpu() {
        return Duration.ofNanos(Activity.cpuNanos(jvm()));
    }

    /** What the JVM prints on QUIT; empty if it prints nothing. */
    public String threadDump() {
        return QuitDump.take(jvm(), stdout, this::isCancelled);
    }

    /** Ends the child if it has not ended, and collects what it left. */
    public Remains finish() {
        Running child = running();
        Process process = child.spawned().process();
        OptionalInt status = hung || process.isAlive() ? OptionalInt.empty() : OptionalInt.of(process.exitValue());
        long micros = child.log().elapsedMicros();
        boolean perfDataLeft = reap(child);
        if (status.orElse(0) == Trigger.INT.status()
                && events().stream().allMatch(event -> event.thread().equals(EventLog.HARNESS_THREAD))) {
            // Ctrl+C also reaches a child that is not yet in a session of its own, a moment before it cancels ours.
            Polling.AWAIT.until(() -> isCancelled() || child.log().elapsedMicros() - micros > CANCEL_WAIT_MICROS);
        }
        throwIfCancelled();
        return new Remains(
                status, micros, List.copyOf(events()), stdout.text(), stderr.text(), Listing.of(folder), perfDataLeft);
    }

    @Override
    public void close() {
        Running child = running;
        if (child != null) {
            reap(child);
            child.log().close();
        }
        releaseCore();
        litter.stream().filter(file -> !file.delete()).forEach(FileUtils::deleteQuietly);
        session.forget(this);
    }

    void abort() {
        Running child = running;
        if (child != null) {
            child.tree().kill();
        }
    }

    private boolean reap(Running child) {
        if (reaped) {
            return false;
        }
        reaped = true;
        child.tree().kill();
        session.reaper().reap(child.spawned().process().pid());
        releaseCore();
        child.spawned().drain();
        return child.tree().removePerfData();
    }

    private static OutputStream tapped(OutputStream sink, List<Supplier<OutputStream>> taps) {
        return taps.stream().map(Supplier::get).reduce(sink, TeeOutputStream::new);
    }

    private void releaseCore() {
        if (holdsCore) {
            holdsCore = false;
            session.releaseCore();
        }
    }

    private File sideFile(String suffix) {
        File file = new File(folder + "." + suffix);
        litter.add(file);
        return file;
    }

    private Running running() {
        return Objects.requireNonNull(running, "the child has not started");
    }

    private boolean isCancelled() {
        return session.isCancelled() || Thread.currentThread().isInterrupted();
    }

    private void throwIfCancelled() {
        if (isCancelled()) {
            throw new CancellationException("the run was cut short");
        }
    }
}
