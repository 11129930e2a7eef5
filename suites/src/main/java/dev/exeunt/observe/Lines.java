package dev.exeunt.observe;

import java.io.Writer;
import java.util.function.Consumer;

/** Cuts text into lines, each with its newline, and an endless line into pieces. */
final class Lines extends Writer {
    static final int LONGEST = 8192;

    private final Consumer<String> listener;
    private final StringBuilder pending = new StringBuilder();
    private volatile long begunAt = System.nanoTime();

    Lines(Consumer<String> listener) {
        this.listener = listener;
    }

    @Override
    public void write(char[] text, int offset, int length) {
        int start = offset;
        for (int i = offset; i < offset + length; i++) {
            if (text[i] == '\n' || pending.length() + i - start + 1 >= LONGEST) {
                listener.accept(complete(text, start, i + 1));
                start = i + 1;
            }
        }
        synchronized (pending) {
            if (pending.isEmpty()) {
                begunAt = System.nanoTime();
            }
            pending.append(text, start, offset + length - start);
        }
    }

    /** What has come since the last line. */
    String pending() {
        synchronized (pending) {
            return pending.toString();
        }
    }

    /** For how long the pending line has lacked its newline. */
    long pendingNanos() {
        return System.nanoTime() - begunAt;
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}

    private String complete(char[] text, int from, int to) {
        synchronized (pending) {
            String line = pending.append(text, from, to - from).toString();
            pending.setLength(0);
            return line;
        }
    }
}
