package dev.exeunt.harness.process;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.zeroturnaround.exec.ProcessExecutor;
import org.zeroturnaround.exec.StartedProcess;
import org.zeroturnaround.exec.stream.ExecuteStreamHandler;
import org.zeroturnaround.exec.stream.StreamPumper;

/** A process whose output is being copied. It borrows its threads: zt-exec would start three for each process. */
record Spawned(StartedProcess started) {
    private static final int DRAIN_SECONDS = 10;

    private static final ExecutorService THREADS = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "exeunt output");
        thread.setDaemon(true);
        return thread;
    });

    static Spawned start(List<String> command, Path directory, OutputStream stdout, OutputStream stderr)
            throws IOException {
        ProcessExecutor executor = new ProcessExecutor(command) {
            @Override
            protected <T> Future<T> invokeSubmit(ExecutorService unused, Callable<T> waiter) {
                return THREADS.submit(waiter);
            }
        };
        Host.optionVariablesInUse().forEach(name -> executor.environment(name, null));
        return new Spawned(executor.directory(directory.toFile())
                .redirectErrorStream(false)
                .streams(new Pumps(stdout, stderr))
                .exitValueAny()
                .start());
    }

    Process process() {
        return started.getProcess();
    }

    /** Once the process has been ended, waits for the last of its output. */
    void drain() {
        try {
            started.getFuture().get(DRAIN_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException | TimeoutException e) {
            // A descendant that left the process group holds the pipes. The child's own output has been read.
            started.getFuture().cancel(true);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static final class Pumps implements ExecuteStreamHandler {
        private final OutputStream stdout;
        private final OutputStream stderr;
        private final List<CompletableFuture<Void>> copies = new ArrayList<>();

        Pumps(OutputStream stdout, OutputStream stderr) {
            this.stdout = stdout;
            this.stderr = stderr;
        }

        @Override
        public void setProcessInputStream(OutputStream stdin) throws IOException {
            stdin.close();
        }

        @Override
        public void setProcessOutputStream(InputStream pipe) {
            copies.add(CompletableFuture.runAsync(new StreamPumper(pipe, stdout), THREADS));
        }

        @Override
        public void setProcessErrorStream(InputStream pipe) {
            copies.add(CompletableFuture.runAsync(new StreamPumper(pipe, stderr), THREADS));
        }

        @Override
        public void start() {}

        @Override
        public void stop() {
            copies.forEach(CompletableFuture::join);
        }
    }
}
