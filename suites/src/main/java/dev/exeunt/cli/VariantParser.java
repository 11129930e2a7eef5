package dev.exeunt.cli;

import dev.exeunt.harness.jdk.Variant;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import picocli.CommandLine;

/** Reads {@code NAME=OPTIONS}. Options are split at white space, and quotes keep a value with spaces together. */
final class VariantParser implements CommandLine.ITypeConverter<Variant> {
    private static final Pattern FORM = Pattern.compile("([A-Za-z0-9][\\w.-]{0,39})=(.*)", Pattern.DOTALL);
    private static final Pattern WORD = Pattern.compile("(?:[^\\s'\"]++|'[^']*+'|\"[^\"]*+\")++");
    private static final Pattern QUOTED = Pattern.compile("'([^']*)'|\"([^\"]*)\"");

    @Override
    public Variant convert(String text) {
        Matcher form = FORM.matcher(text.strip());
        if (!form.matches()) {
            throw new CommandLine.TypeConversionException(
                    "'" + text + "' should read NAME=OPTIONS, such as zgc=-XX:+UseZGC");
        }
        if (!WORD.matcher(form.group(2)).replaceAll("").isBlank()) {
            throw new CommandLine.TypeConversionException("'" + text + "' has a quote that is not closed");
        }
        List<String> options = WORD.matcher(form.group(2))
                .results()
                .map(word -> QUOTED.matcher(word.group()).replaceAll("$1$2"))
                .toList();
        if (!options.isEmpty() && !options.get(0).startsWith("-")) {
            throw new CommandLine.TypeConversionException(
                    "'" + options.get(0) + "' is not a JVM option: those begin with a dash");
        }
        return new Variant(form.group(1), options);
    }

    /** The text that reads back as this variant. */
    static String spell(Variant variant) {
        return variant.name() + "="
                + variant.options().stream()
                        .map(option ->
                                option.matches("[^\\s'\"]+") ? option : "'" + option.replace("'", "'\"'\"'") + "'")
                        .collect(Collectors.joining(" "));
    }
}
