package dev.exeunt.reports.markdown;

import dev.exeunt.reports.view.Text;
import java.util.List;

/** Builds GitHub's Markdown from foreign text. */
final class Markdown {
    private static final int TEXT_LENGTH = 500;
    private static final String WORD_JOINER = "&#8288;";

    private Markdown() {}

    /** Inline text that makes no markup, link, table cell or mention. */
    static String text(String text) {
        String line = Text.line(Text.clip(text, TEXT_LENGTH));
        StringBuilder safe = new StringBuilder();
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            switch (c) {
                case '&' -> safe.append("&amp;");
                case '<' -> safe.append("&lt;");
                case '>' -> safe.append("&gt;");
                case '\\', '`', '*', '_', '[', ']', '|', '~', '$' ->
                    safe.append('\\').append(c);
                // GitHub finds mentions and issue numbers after it has undone escapes.
                case '@', '#' -> safe.append(c).append(WORD_JOINER);
                case ':' -> safe.append(line.startsWith("//", i + 1) ? "\\:" : ":");
                case '.' -> safe.append(line.regionMatches(true, i - 3, "www", 0, 3) ? "\\." : ".");
                default -> safe.append(c);
            }
        }
        return safe.toString();
    }

    /** A table row of cells that are Markdown already. */
    static String row(String... cells) {
        return "| " + String.join(" | ", cells) + " |\n";
    }

    static String tableHead(String... titles) {
        return row(titles) + "|" + "---|".repeat(titles.length) + "\n";
    }

    /** A code block whose fence is longer than any run of backticks inside it. */
    static String code(List<String> lines) {
        String body = String.join("\n", lines);
        int longest = 2;
        int run = 0;
        for (int i = 0; i < body.length(); i++) {
            run = body.charAt(i) == '`' ? run + 1 : 0;
            longest = Math.max(longest, run);
        }
        String fence = "`".repeat(longest + 1);
        return fence + "text\n" + body + "\n" + fence + "\n";
    }
}
