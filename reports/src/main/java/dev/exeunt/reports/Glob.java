package dev.exeunt.reports;

import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOCase;

/** A pattern in which {@code *} stands for any text, slashes included, and {@code ?} for one character. */
public final class Glob {
    private static final Pattern STAR_THEN_WILDCARDS = Pattern.compile("\\*[*?]+");

    private Glob() {}

    public static Predicate<String> of(String glob, IOCase letterCase) {
        // Commons IO loses a star that comes before "?". With the star last, the pattern means the same.
        String starLast =
                STAR_THEN_WILDCARDS.matcher(glob).replaceAll(run -> run.group().replace("*", "") + "*");
        return text -> FilenameUtils.wildcardMatch(text, starLast, letterCase);
    }
}
