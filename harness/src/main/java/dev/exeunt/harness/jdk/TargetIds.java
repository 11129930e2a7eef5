package dev.exeunt.harness.jdk;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Short names for targets, such as {@code temurin-25.0.3}, each given out once. */
final class TargetIds {
    private static final List<String> DISTRIBUTIONS = List.of(
            "graalvm", "temurin", "zulu", "corretto", "semeru", "sapmachine", "microsoft", "bellsoft", "dragonwell");

    private final Set<String> taken = new HashSet<>();

    String next(Facts facts) {
        String vm = facts.property("java.vm.name");
        String name = distribution(facts) + "-" + facts.version()
                + (facts.property("java.version").contains("-ea") ? "-ea" : "")
                + (vm.contains("Zero") ? "-zero" : "")
                + (vm.contains("J9") ? "-openj9" : "");
        String id = name;
        for (int copy = 2; !taken.add(id); copy++) {
            id = name + "-" + copy;
        }
        return id;
    }

    private static String distribution(Facts facts) {
        String vendor = facts.property("java.vendor").toLowerCase(Locale.ROOT);
        String names = vendor + " " + facts.property("java.vendor.version").toLowerCase(Locale.ROOT);
        if (vendor.startsWith("azul")) {
            return "zulu";
        }
        // Unbranded builds of OpenJDK name Oracle, or no one, as their vendor.
        boolean unbranded = vendor.equals("n/a")
                || (vendor.startsWith("oracle")
                        && facts.property("java.vm.name").contains("OpenJDK"));
        return DISTRIBUTIONS.stream()
                .filter(names::contains)
                .findFirst()
                .or(() -> Pattern.compile("[a-z0-9]{1,20}")
                        .matcher(unbranded ? "" : vendor.replace("red hat", "redhat"))
                        .results()
                        .map(MatchResult::group)
                        .findFirst())
                .orElse("openjdk");
    }
}
