package dev.exeunt.harness.jdk;

/** Something that a target may lack. Each is probed, not read off the version. */
public enum Capability {
    HOTSPOT("a HotSpot VM", ""),
    POSIX("a POSIX system", ""),
    LINUX("Linux", ""),
    VIRTUAL_THREADS("virtual threads", "java.lang.Thread#ofVirtual"),
    CLEANERS("java.lang.ref.Cleaner", "java.lang.ref.Cleaner"),
    SIGNAL_HANDLERS("sun.misc.Signal", "sun.misc.Signal"),
    LOGGING("java.util.logging", "java.util.logging.Filter"),
    AGENTS("Java agents", "java.lang.instrument.Instrumentation"),
    FLIGHT_RECORDER("the flight recorder", "jdk.jfr.RecordingState"),
    COMPILER("the compiler module", "com.sun.tools.javac.Main"),
    FOREIGN_FUNCTIONS("the foreign function API", "java.lang.foreign.AddressLayout"),
    // The launcher's main class has been renamed once; its messages have not.
    SOURCE_LAUNCHER("the source-file mode of the launcher", "com.sun.tools.javac.resources.launcher");

    private final String description;
    private final String feature;

    Capability(String description, String feature) {
        this.description = description;
        this.feature = feature;
    }

    /** In words that follow "needs". */
    public String description() {
        return description;
    }

    /** What the probe looks for; empty when the probe's properties tell. */
    String feature() {
        return feature;
    }
}
