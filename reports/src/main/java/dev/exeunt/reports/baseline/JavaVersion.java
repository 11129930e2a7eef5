package dev.exeunt.reports.baseline;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The numbers of a Java version, in any of its spellings: 1.8.0_472, 8u472 and 8.0.472 are all 8, 0, 472. */
public record JavaVersion(List<Integer> numbers) {
    private static final int UPDATE_LEVEL = 3;
    private static final Pattern SPELLING =
            Pattern.compile("(\\d{1,9}(?:[._u]\\d{1,9}){0,7})([-+_][A-Za-z0-9][-+._A-Za-z0-9]*)?");

    /** Empty when the text is no version. A suffix such as {@code -ea} names one build, so it fixes the update too. */
    public static Optional<JavaVersion> parse(String text) {
        Matcher matcher = SPELLING.matcher(text.strip());
        if (!matcher.matches()) {
            return Optional.empty();
        }
        List<Integer> numbers = new ArrayList<>();
        for (String number : matcher.group(1).replace("u", ".0.").split("[._]", -1)) {
            numbers.add(Integer.valueOf(number));
        }
        if (numbers.size() > 1 && numbers.get(0) == 1) {
            numbers.remove(0);
        }
        JavaVersion version = new JavaVersion(numbers);
        return Optional.of(matcher.group(2) == null ? version : version.atUpdateLevel());
    }

    public int feature() {
        return numbers.get(0);
    }

    /** 25 as 25.0.0, which as a bound means that release and none of its updates. */
    JavaVersion atUpdateLevel() {
        return new JavaVersion(IntStream.range(0, Math.max(UPDATE_LEVEL, numbers.size()))
                .mapToObj(this::number)
                .toList());
    }

    /** Compares only as many numbers as the bound has, so 17.0.18 is neither above nor below 17. */
    int compareToBound(JavaVersion bound) {
        for (int i = 0; i < bound.numbers.size(); i++) {
            if (number(i) != bound.number(i)) {
                return Integer.compare(number(i), bound.number(i));
            }
        }
        return 0;
    }

    private int number(int place) {
        return place < numbers.size() ? numbers.get(place) : 0;
    }

    @Override
    public String toString() {
        return numbers.stream().map(String::valueOf).collect(Collectors.joining("."));
    }
}
