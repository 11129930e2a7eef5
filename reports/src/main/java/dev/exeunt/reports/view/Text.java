package dev.exeunt.reports.view;

/** Keeps foreign text as text: characters that would drive a terminal, reorder a line or break XML are spelt out. */
public final class Text {
    private Text() {}

    /** Keeps line feeds and tabs. */
    public static String block(String text) {
        return spellOut(text.replace("\r\n", "\n"), true);
    }

    /** One line, whatever the text holds. */
    public static String line(String text) {
        return spellOut(text, false);
    }

    /** At most {@code length} characters, with dots where the rest was. */
    public static String clip(String text, int length) {
        return text.length() <= length ? text : text.substring(0, text.offsetByCodePoints(length - 2, -1)) + "...";
    }

    private static String spellOut(String text, boolean keepLayout) {
        StringBuilder safe = null;
        int copied = 0;
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            int next = i + Character.charCount(c);
            if (isUnsafe(c) && !(keepLayout && (c == '\n' || c == '\t'))) {
                safe = safe == null ? new StringBuilder() : safe;
                safe.append(text, copied, i).append(spelling(c));
                copied = next;
            }
            i = next;
        }
        return safe == null ? text : safe.append(text, copied, text.length()).toString();
    }

    private static boolean isUnsafe(int c) {
        if (c < 0xA0) {
            return Character.isISOControl(c);
        }
        boolean separatorOrDirection = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
        return separatorOrDirection || c == 0xFFFE || c == 0xFFFF || Character.getType(c) == Character.SURROGATE;
    }

    private static String spelling(int c) {
        return switch (c) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default -> "\\u" + Integer.toHexString(0x10000 | c).substring(1);
        };
    }
}
