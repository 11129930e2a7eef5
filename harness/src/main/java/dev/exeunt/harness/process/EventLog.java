package dev.exeunt.harness.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.exeunt.harness.CannotJudge;
import dev.exeunt.harness.Event;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** The harness's end of a run's event file: reads what is new, and appends the harness's own doings. */
final class EventLog implements AutoCloseable {
    static final String HARNESS_THREAD = "exeunt";

    /** Beyond this a child is running away, and its events no longer count as progress. */
    private static final int BYTE_LIMIT = 1 << 20;

    private final FileOutputStream out;
    private final FileInputStream in;
    private final long startNanos = System.nanoTime();
    private final List<Event> events = new ArrayList<>();
    private String partialLine = "";
    private int bytesRead;

    EventLog(File file) throws IOException {
        out = new FileOutputStream(file, true);
        in = new FileInputStream(file);
    }

    void append(String name, String detail) {
        long nanos = System.nanoTime() & Long.MAX_VALUE;
        try {
            out.write((nanos + "\t" + HARNESS_THREAD + "\t" + name + "\t" + detail + "\n").getBytes(UTF_8));
        } catch (IOException e) {
            throw new CannotJudge("cannot record an event", e);
        }
    }

    /** Every whole event so far. */
    List<Event> read() {
        try {
            int count = Math.min(in.available(), BYTE_LIMIT - bytesRead);
            if (count > 0) {
                bytesRead += count;
                String[] lines =
                        (partialLine + new String(in.readNBytes(count), StandardCharsets.ISO_8859_1)).split("\n", -1);
                partialLine = lines[lines.length - 1];
                for (int i = 0; i < lines.length - 1; i++) {
                    events.add(parse(lines[i]));
                }
            }
            return events;
        } catch (IOException e) {
            throw new CannotJudge("cannot read the events", e);
        }
    }

    long elapsedMicros() {
        return (System.nanoTime() - startNanos) / 1000;
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(out, in);
    }

    private Event parse(String line) {
        String[] fields = line.split("\t", -1);
        if (fields.length != 4 || fields[0].isEmpty() || !fields[0].chars().allMatch(c -> c >= '0' && c <= '9')) {
            throw new CannotJudge("the event file is damaged; is the disk full?");
        }
        // The clock is shared between processes on Linux. Where it is not, times stay in order and within the run.
        long previous = events.isEmpty() ? 0 : events.get(events.size() - 1).micros();
        long micros = (long) ((Double.parseDouble(fields[0]) - (double) (startNanos & Long.MAX_VALUE)) / 1000);
        return new Event(Math.max(previous, Math.min(micros, elapsedMicros())), fields[1], fields[2], fields[3]);
    }
}
