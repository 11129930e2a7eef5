package dev.exeunt.harness.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;

/** Keeps the start and the end of a stream, however long it is. It never throws, which would block the child. */
public final class BoundedOutput extends OutputStream {
    private final int half;
    private final ByteArrayOutputStream head = new ByteArrayOutputStream();
    private byte[] tail = new byte[0];
    private long total;

    public BoundedOutput(int limit) {
        half = limit / 2;
    }

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        int toHead = Math.min(length, half - head.size());
        head.write(bytes, offset, toHead);
        total += toHead;
        if (toHead < length && tail.length == 0) {
            tail = new byte[half];
        }
        for (int done = toHead; done < length; ) {
            int at = (int) (total % half);
            int count = Math.min(length - done, half - at);
            System.arraycopy(bytes, offset + done, tail, at, count);
            done += count;
            total += count;
        }
    }

    synchronized long size() {
        return total;
    }

    public synchronized String text() {
        ByteArrayOutputStream kept = new ByteArrayOutputStream();
        kept.writeBytes(head.toByteArray());
        if (total > 2L * half) {
            int oldest = (int) (total % half);
            kept.writeBytes(("\n[" + (total - 2L * half) + " bytes left out]\n").getBytes(UTF_8));
            kept.write(tail, oldest, half - oldest);
            kept.write(tail, 0, oldest);
        } else {
            kept.write(tail, 0, (int) total - head.size());
        }
        return kept.toString(UTF_8);
    }
}
