package dev.exeunt.cli;

import java.util.Objects;
import picocli.CommandLine;

final class Version implements CommandLine.IVersionProvider {
    static final String NUMBER =
            Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "development");

    @Override
    public String[] getVersion() {
        return new String[] {"exeunt " + NUMBER};
    }
}
