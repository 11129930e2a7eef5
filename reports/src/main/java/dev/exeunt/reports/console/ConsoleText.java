package dev.exeunt.reports.console;

import dev.exeunt.reports.view.Text;

/** Makes text from JVMs, programs and files safe to print. */
public final class ConsoleText {
    private ConsoleText() {}

    /** Spells out every character that could drive a terminal. Line feeds and tabs stay. */
    public static String clean(String text) {
        return Text.block(text);
    }
}
