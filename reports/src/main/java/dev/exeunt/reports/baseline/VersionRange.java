package dev.exeunt.reports.baseline;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Versions between two bounds, both included. An absent bound is open. */
record VersionRange(@Nullable JavaVersion low, @Nullable JavaVersion high) {
    private static final Pattern HYPHENATED_RANGE = Pattern.compile("[\\d._u]+(-\\d.*|\\+)");

    /**
     * Reads {@code 17}, {@code 8u112..11.0.2}, {@code 21..} or {@code ..17}.
     *
     * @throws IllegalArgumentException with a message for the user
     */
    static VersionRange parse(String text) {
        String[] ends = text.split("\\.\\.", -1);
        if (ends.length > 2) {
            throw unreadable(text);
        }
        JavaVersion low = bound(ends[0], text);
        JavaVersion high = bound(ends[ends.length - 1], text);
        if (low == null && high == null) {
            throw unreadable(text);
        }
        if (low != null && high != null && low.compareToBound(high) > 0) {
            throw new IllegalArgumentException("the range \"" + text + "\" is empty. Put the lower version first.");
        }
        return new VersionRange(low, high);
    }

    private static @Nullable JavaVersion bound(String end, String range) {
        if (end.isBlank()) {
            return null;
        }
        // 17-21 would otherwise read as 17 with the suffix "-21".
        if (HYPHENATED_RANGE.matcher(end.strip()).matches()) {
            throw unreadable(range);
        }
        return JavaVersion.parse(end).orElseThrow(() -> unreadable(range));
    }

    private static IllegalArgumentException unreadable(String text) {
        return new IllegalArgumentException(
                "\"" + text + "\" is no version or range. Write 17, 17.0.9, 8u472, 11..17, 21.. or ..17");
    }

    boolean contains(JavaVersion version) {
        return (low == null || version.compareToBound(low) >= 0) && (high == null || version.compareToBound(high) <= 0);
    }
}
