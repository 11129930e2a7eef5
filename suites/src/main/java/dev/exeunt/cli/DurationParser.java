package dev.exeunt.cli;

import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import picocli.CommandLine;

/** Reads a time such as {@code 500ms}, {@code 1.5s}, {@code 2m} or {@code 1h30m}. A bare number is in seconds. */
final class DurationParser implements CommandLine.ITypeConverter<Duration> {
    private static final Pattern PART = Pattern.compile("(\\d{1,9}(?:\\.\\d{1,9})?) *(ms|s|min|m|h|$) *");
    private static final Map<String, Double> UNIT_MILLIS =
            Map.of("ms", 1d, "", 1e3, "s", 1e3, "m", 6e4, "min", 6e4, "h", 3.6e6);
    private static final Duration LONGEST = Duration.ofDays(30);

    @Override
    public Duration convert(String text) {
        String time = text.strip().toLowerCase(Locale.ROOT);
        if (time.isEmpty() || !PART.matcher(time).replaceAll("").isEmpty()) {
            throw new CommandLine.TypeConversionException("'" + text + "' is not a time such as 500ms, 10s, 2m or 1h");
        }
        double millis = PART.matcher(time)
                .results()
                .mapToDouble(part -> Double.parseDouble(part.group(1)) * UNIT_MILLIS.getOrDefault(part.group(2), 0d))
                .sum();
        if (millis < 1 || millis > (double) LONGEST.toMillis()) {
            throw new CommandLine.TypeConversionException("'" + text + "' is not between 1 ms and 30 days");
        }
        return Duration.ofMillis(Math.round(millis));
    }
}
