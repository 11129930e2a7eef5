package dev.exeunt.observe;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tells a program that never started from one that ended with status 1. */
final class LaunchFailure {
    private static final Pattern COMPLAINT = Pattern.compile(
            "^(Error: (Could not (find or load main class|create the Java Virtual Machine)"
                    + "|Unable to (access jarfile|initialize main class)|Invalid or corrupt jarfile"
                    + "|Main method (not found|is not static|must return)|A JNI error has occurred"
                    + "|LinkageError occurred while loading main class|JavaFX runtime components"
                    + "|An unexpected error occurred while trying to open|--?[\\w-]+ requires \\w+)"
                    + "|Error: could not open `|Error occurred during (initialization of|CDS dumping)"
                    + "|no main manifest attribute, in |module \\S+ does not have a (Module)?MainClass attribute"
                    + "|Usage: java \\[)",
            Pattern.MULTILINE);

    /** The launcher complains before the program could print anything, so only the first lines count. */
    private static final int LINES = 6;

    private LaunchFailure() {}

    static boolean isTheVms(String complaint) {
        return complaint.contains("Error occurred during");
    }

    /** What the launcher said, if it gave up. */
    static Optional<String> of(int status, Output output, Story story) {
        String said = (output.stderr() + output.stdout()).lines().limit(LINES).collect(Collectors.joining("\n"));
        Story.Call exit = story.exit();
        boolean gaveUp = exit != null
                ? exit.site().startsWith("sun.launcher.")
                : COMPLAINT.matcher(said).find();
        return status == 1 && gaveUp ? Optional.of(said.strip()) : Optional.empty();
    }
}
