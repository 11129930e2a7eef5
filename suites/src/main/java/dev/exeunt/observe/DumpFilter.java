package dev.exeunt.observe;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes the thread dumps that Exeunt asks for with QUIT out of a program's standard output. */
final class DumpFilter {
    private static final int LIMIT = 8 << 20;
    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d:\\d\\d\\R");

    /** The report of deadlocks and the summary of the heap. */
    private static final Pattern TRAILER = Pattern.compile(
            "(?s)\\s.*|(Heap|=+|\".*\":|Found .*deadlock.*|Java stack information .*|JNI global ref.*)\\R");

    private enum Place {
        OUTSIDE,
        THREADS,
        TRAILER
    }

    private final StringBuilder text = new StringBuilder();
    private Place place = Place.OUTSIDE;
    private boolean expected;
    private @Nullable String dump;

    synchronized void expect() {
        expected = true;
        dump = null;
    }

    /** The dump that was expected, once it is whole. */
    synchronized @Nullable String dump() {
        return dump;
    }

    /** The part of this line that is the program's own. */
    synchronized String sift(String line) {
        int header = expected ? line.indexOf("Full thread dump") : -1;
        if (header >= 0) {
            place = Place.THREADS;
            text.setLength(0);
            text.append(line, header, line.length());
            return line.substring(0, header);
        }
        if (place == Place.THREADS) {
            text.append(line);
            if (line.contains("JNI global ref") || text.length() > LIMIT) {
                dump = text.toString();
                expected = false;
                place = Place.TRAILER;
            }
            return "";
        }
        if (place == Place.TRAILER && TRAILER.matcher(line).matches()) {
            return "";
        }
        place = Place.OUTSIDE;
        return expected ? DATE.matcher(line).replaceFirst("") : line;
    }
}
