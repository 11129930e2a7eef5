package dev.exeunt.cli;

import dev.exeunt.reports.model.Shard;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;

/** Reads {@code I/N}. */
final class ShardParser implements CommandLine.ITypeConverter<Shard> {
    private static final Pattern FORM = Pattern.compile("(\\d{1,4})/(\\d{1,4})");

    @Override
    public Shard convert(String text) {
        Matcher form = FORM.matcher(text.strip());
        if (form.matches()) {
            int index = Integer.parseInt(form.group(1));
            int count = Integer.parseInt(form.group(2));
            if (index >= 1 && index <= count) {
                return new Shard(index, count);
            }
        }
        throw new CommandLine.TypeConversionException("'" + text + "' should read I/N with I from 1 to N, such as 2/4");
    }
}
