package dev.exeunt.observe;

import java.util.List;
import java.util.regex.Pattern;

/** Tells the program's stack frames from the JDK's. */
final class Frames {
    private static final Pattern JDK = Pattern.compile(
            "(java|javax|jdk|sun|com\\.sun\\.(corba|java|jmx|jndi|management|media|net|org|tools))\\..*");
    private static final Pattern PLUMBING =
            Pattern.compile("(java\\.lang\\.(Runtime|System|reflect|invoke)|(sun|jdk\\.internal)\\.reflect)\\..*");

    private Frames() {}

    /** Takes a class name too. */
    static boolean isJdk(String frame) {
        return JDK.matcher(frame).matches();
    }

    /** The frame that called into {@code Runtime} or {@code System}; empty if there is none. */
    static String caller(List<String> frames) {
        return frames.stream()
                .filter(PLUMBING.asMatchPredicate().negate())
                .findFirst()
                .orElse("");
    }

    /** The nearest frame of the program's own, or else the caller. */
    static String own(List<String> frames) {
        return frames.stream().filter(frame -> !isJdk(frame)).findFirst().orElseGet(() -> caller(frames));
    }
}
