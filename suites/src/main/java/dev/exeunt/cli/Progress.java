package dev.exeunt.cli;

import java.io.PrintWriter;

/** A bar that is redrawn on a terminal; elsewhere a plain line for every tenth of the work. */
final class Progress {
    private static final int WIDTH = 30;
    private static final long REDRAW_NANOS = 80_000_000;

    private final PrintWriter out;
    private final boolean live;
    private long drawnAt = System.nanoTime() - REDRAW_NANOS;
    private long tenthsShown;
    private int drawnLength;

    Progress(Terminal terminal) {
        out = terminal.out();
        live = terminal.isLive();
    }

    synchronized void show(long done, long total, String remark) {
        String figures = done + "/" + total + remark;
        if (!live && done * 10 / total > tenthsShown) {
            tenthsShown = done * 10 / total;
            out.println("  " + figures);
        } else if (live && System.nanoTime() - drawnAt >= REDRAW_NANOS) {
            int filled = (int) Math.min(WIDTH, done * WIDTH / total);
            draw("[" + "#".repeat(filled) + ".".repeat(WIDTH - filled) + "] " + figures);
        }
    }

    synchronized void clear() {
        if (drawnLength > 0) {
            draw("");
            out.print('\r');
        }
    }

    private void draw(String line) {
        out.print('\r' + line + " ".repeat(Math.max(0, drawnLength - line.length())));
        out.flush();
        drawnLength = line.length();
        drawnAt = System.nanoTime();
    }
}
