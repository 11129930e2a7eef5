package dev.exeunt.harness.process;

import dev.exeunt.fixtures.Protocol;
import dev.exeunt.harness.CannotJudge;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.FileUtils;

/** The fixture classes as a plain folder: opening a large jar would slow every child down. */
public final class FixtureFolder {
    /** As a child sees it from its working folder. */
    public static final String CLASS_PATH = "../classes";

    private static final String PACKAGE = Protocol.class.getPackageName().replace('.', '/') + "/";

    private final Path folder;
    private boolean filled;

    FixtureFolder(Path scratch) {
        folder = scratch.resolve("classes");
    }

    public static boolean holds(Class<?> type) {
        return type.getName().replace('.', '/').startsWith(PACKAGE);
    }

    /** The folder, filled on first use. */
    public synchronized Path path() {
        if (!filled) {
            try {
                fill(new File(Protocol.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI()));
            } catch (IOException | URISyntaxException e) {
                throw new CannotJudge("cannot unpack the fixtures into " + folder, e);
            }
            filled = true;
        }
        return folder;
    }

    private void fill(File origin) throws IOException {
        if (origin.isDirectory()) {
            FileUtils.copyDirectory(origin, folder.toFile());
            return;
        }
        try (ZipFile jar = new ZipFile(origin)) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().startsWith(PACKAGE) && entry.getName().endsWith(".class")) {
                    FileUtils.copyInputStreamToFile(
                            jar.getInputStream(entry),
                            folder.resolve(entry.getName()).toFile());
                }
            }
        }
    }
}
