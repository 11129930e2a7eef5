package dev.exeunt.cli;

import dev.exeunt.harness.Signal;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine;

/** Reads a signal as {@code kill} takes it: {@code TERM}, {@code sigterm} or {@code 15}. */
final class SignalParser implements CommandLine.ITypeConverter<Signal> {
    /** Other numbers mean different signals on different systems. */
    private static final Map<String, String> NUMBERS =
            Map.of("1", "HUP", "2", "INT", "3", "QUIT", "6", "ABRT", "9", "KILL", "14", "ALRM", "15", "TERM");

    @Override
    public Signal convert(String text) {
        String name = text.strip().toUpperCase(Locale.ROOT).replaceFirst("^SIG", "");
        return Arrays.stream(Signal.values())
                .filter(signal -> signal.name().equals(NUMBERS.getOrDefault(name, name)))
                .findFirst()
                .orElseThrow(() -> new CommandLine.TypeConversionException(
                        "'" + text + "' is not one of the signals " + Arrays.toString(Signal.values())));
    }
}
