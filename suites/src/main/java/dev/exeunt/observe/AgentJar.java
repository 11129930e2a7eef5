package dev.exeunt.observe;

import dev.exeunt.fixtures.agent.Agent;
import dev.exeunt.harness.process.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.apache.commons.io.FileUtils;

/** Makes the agent's jar. Its classes lie beside it: a jar on the boot class path would hide the program's manifest. */
final class AgentJar {
    private static final String CLASSES = "agent-classes/";

    private AgentJar() {}

    static Path writeInto(Session session) throws IOException {
        String folder = Agent.class.getPackageName().replace('.', '/');
        FileUtils.copyDirectory(
                session.fixtures().path().resolve(folder).toFile(),
                session.scratch().resolve(CLASSES + folder).toFile());
        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.putValue("Premain-Class", Agent.class.getName());
        attributes.putValue("Boot-Class-Path", CLASSES);
        attributes.putValue("Can-Retransform-Classes", "true");
        Path jar = session.scratch().resolve("agent.jar");
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();
        return jar;
    }
}
