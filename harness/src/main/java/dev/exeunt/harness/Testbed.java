package dev.exeunt.harness;

import dev.exeunt.harness.jdk.Target;
import dev.exeunt.harness.jdk.Targets;
import dev.exeunt.harness.process.Session;
import java.io.File;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.extension.ExtensionContext;

/** The targets, and the session in which their children run, for tests that no launcher has prepared. */
public record Testbed(Session session, List<Target> targets) implements AutoCloseable {
    private static final ExtensionContext.Namespace NAMESPACE = ExtensionContext.Namespace.create(Testbed.class);

    /** A minute: an application, unlike a fixture, records no events to show that it is getting on. */
    private static final double DEFAULT_TIMEOUT_FACTOR = 12;

    /** The one that this JUnit run shares, set up on first use as {@link OnEachJdk} describes. */
    public static Testbed of(ExtensionContext context) {
        return context.getRoot()
                .getStore(NAMESPACE)
                .computeIfAbsent(Testbed.class, key -> open(context), Testbed.class);
    }

    @Override
    public void close() {
        session.close();
    }

    private static Testbed open(ExtensionContext context) {
        List<String> paths = Pattern.compile(File.pathSeparator)
                .splitAsStream(context.getConfigurationParameter("exeunt.jdks").orElse(""))
                .map(String::strip)
                .filter(path -> !path.isEmpty())
                .toList();
        double factor = context.getConfigurationParameter("exeunt.timeoutFactor", Double::valueOf)
                .orElse(DEFAULT_TIMEOUT_FACTOR);
        Session session = new Session(Runtime.getRuntime().availableProcessors(), factor);
        try {
            return new Testbed(session, Targets.resolve(session, paths, List.of(), context::publishReportEntry));
        } catch (RuntimeException e) {
            session.close();
            throw e;
        }
    }
}
