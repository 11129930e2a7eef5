package dev.exeunt.harness.jdk;

import java.nio.file.Path;

/** Paths as a user types them. */
public final class UserPaths {
    private UserPaths() {}

    public static String home() {
        return System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
    }

    /** A shell leaves the tilde in {@code --jdk=~/x} alone. */
    public static Path of(String typed) {
        return Path.of(typed.equals("~") || typed.startsWith("~/") ? home() + typed.substring(1) : typed);
    }
}
