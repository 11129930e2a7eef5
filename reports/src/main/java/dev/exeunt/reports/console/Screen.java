package dev.exeunt.reports.console;

import dev.exeunt.reports.view.Standing;
import dev.exeunt.reports.view.Text;
import java.io.PrintWriter;
import java.util.Collection;

/** Lines on a terminal. All text is cleaned on its way here, so the only control codes are this class's own. */
final class Screen {
    private static final String RESET = "\033[0m";

    private final PrintWriter out;
    private final boolean colour;

    Screen(PrintWriter out, boolean colour) {
        this.out = out;
        this.colour = colour;
    }

    Screen text(String text) {
        out.print(Text.line(text));
        return this;
    }

    Screen text(String text, Standing standing) {
        return styled(
                text,
                switch (standing) {
                    case FAIL -> "1;31";
                    case ERROR -> "1;35";
                    case DIFFERS, KNOWN, MISSING -> "33";
                    case PASS -> "32";
                    case SKIP -> "2";
                });
    }

    Screen bold(String text) {
        return styled(text, "1");
    }

    private Screen styled(String text, String style) {
        out.print(colour ? "\033[" + style + "m" + Text.line(text) + RESET : Text.line(text));
        return this;
    }

    void end() {
        out.println();
    }

    void line(String text) {
        text(text).end();
    }

    void heading(String title) {
        end();
        bold(title).end();
    }

    /** Says what a list that stopped at {@code limit} left out, if anything. */
    void leftOut(int size, int limit) {
        if (size > limit) {
            line("  ... and " + (size - limit) + " more, in index.html");
        }
    }

    /** The width of a column of these names. One absurd name does not widen it. */
    static int width(Collection<String> names) {
        return Math.min(40, names.stream().mapToInt(String::length).max().orElse(0));
    }
}
