package dev.exeunt.harness.jdk;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A release at update level. {@code 1.8.0_472} has the numbers 8, 0 and 472. */
public record JavaVersion(List<Integer> numbers) {
    private static final Pattern NUMBERS = Pattern.compile("(?:1\\.(?=\\d))?(\\d{1,9}(?:[._]\\d{1,9})*).*");

    /** Reads a {@code java.version}, leaving out any suffix such as {@code -ea}. */
    public static Optional<JavaVersion> parse(String text) {
        Matcher matcher = NUMBERS.matcher(text);
        return matcher.matches()
                ? Optional.of(new JavaVersion(Arrays.stream(matcher.group(1).split("[._]"))
                        .map(Integer::valueOf)
                        .toList()))
                : Optional.empty();
    }

    /** The feature release, such as 8 or 25. */
    public int feature() {
        return numbers.get(0);
    }

    /** Compares only as many numbers as the bound has, so that every update of 17 equals {@code 17}. */
    public int compareToBound(JavaVersion bound) {
        for (int i = 0; i < bound.numbers.size(); i++) {
            int order = Integer.compare(i < numbers.size() ? numbers.get(i) : 0, bound.numbers.get(i));
            if (order != 0) {
                return order;
            }
        }
        return 0;
    }

    @Override
    public String toString() {
        return numbers.stream().map(String::valueOf).collect(Collectors.joining("."));
    }
}
