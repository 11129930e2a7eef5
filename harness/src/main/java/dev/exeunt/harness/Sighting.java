package dev.exeunt.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Notices a text in a child's streams, however much is printed around it. */
final class Sighting {
    private final String wanted;
    private volatile boolean seen;

    Sighting(String text) {
        wanted = bytesAsChars(text.getBytes(UTF_8), 0, text.getBytes(UTF_8).length);
    }

    boolean isSeen() {
        return seen;
    }

    /** For one stream of a child that is about to start. */
    OutputStream newStream() {
        seen = false;
        return new OutputStream() {
            private String carried = "";

            @Override
            public void write(int b) {
                write(new byte[] {(byte) b}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                String window = carried + bytesAsChars(bytes, offset, length);
                if (window.contains(wanted)) {
                    seen = true;
                }
                carried = window.substring(Math.max(0, window.length() - wanted.length()));
            }
        };
    }

    /** A write may end within a character, so bytes are compared, not decoded text. */
    private static String bytesAsChars(byte[] bytes, int offset, int length) {
        return new String(bytes, offset, length, StandardCharsets.ISO_8859_1);
    }
}
