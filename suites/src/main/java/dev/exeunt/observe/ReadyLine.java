package dev.exeunt.observe;

import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Looks for a line in one stream, as a terminal would show it. */
final class ReadyLine {
    private static final Pattern ESCAPES = Pattern.compile("\\e\\[[0-?]*[ -/]*[@-~]");
    private static final int OVERLAP = 1024;

    private final Pattern pattern;
    private volatile String unfinished = "";
    private volatile boolean found;

    ReadyLine(Pattern wanted) {
        // A leading .* changes nothing in a search, but makes it quadratic. MULTILINE lets ^ follow a carriage return.
        pattern = Pattern.compile(wanted.pattern().replaceFirst("^\\.\\*(?![?+*{])", ""), Pattern.MULTILINE);
    }

    /** Takes a line with its newline, or a piece of a long one. */
    void take(String piece) {
        if (!found) {
            offer(piece);
            unfinished = piece.endsWith("\n") ? "" : StringUtils.right(piece, OVERLAP);
        }
    }

    /** Tries a line that may yet grow. */
    void offer(String piece) {
        String line = StringUtils.chomp(unfinished + piece);
        if (matches(line)
                || (line.indexOf('\033') >= 0 && matches(ESCAPES.matcher(line).replaceAll("")))) {
            found = true;
        }
    }

    boolean isFound() {
        return found;
    }

    private boolean matches(String line) {
        try {
            return pattern.matcher(new Rationed(line)).find();
        } catch (StackOverflowError | CancellationException tooMuchForThisPattern) {
            // Throwing would stop the stream's reader, and so block the program.
            return false;
        }
    }

    /** A line that can be read only so often, so that a pattern that backtracks cannot outlast the time limits. */
    private static final class Rationed implements CharSequence {
        private final String text;
        private int reads = 20_000_000;

        Rationed(String text) {
            this.text = text;
        }

        @Override
        public char charAt(int index) {
            if (reads-- <= 0) {
                throw new CancellationException();
            }
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.subSequence(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
