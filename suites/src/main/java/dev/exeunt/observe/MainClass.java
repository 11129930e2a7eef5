package dev.exeunt.observe;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FileUtils;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** Chooses which of a source file's classes to run. */
final class MainClass {
    private MainClass() {}

    /** The first top-level class with a {@code main}; else a nested one; else the first, which may inherit one. */
    static Optional<String> among(Path classes, String sourceName) throws IOException {
        List<ClassNode> declared = new ArrayList<>();
        for (File file : FileUtils.listFiles(classes.toFile(), new String[] {"class"}, true)) {
            ClassNode type = ClassFiles.read(Files.readAllBytes(file.toPath()));
            if (sourceName.equals(type.sourceFile)) {
                declared.add(type);
            }
        }
        return declared.stream()
                .min(Comparator.comparing((ClassNode type) -> !hasMain(type))
                        .thenComparing(MainClass::isNested)
                        .thenComparing(MainClass::firstLine)
                        .thenComparing(type -> type.name))
                .map(type -> type.name.replace('/', '.'));
    }

    private static boolean hasMain(ClassNode type) {
        return type.methods.stream()
                .anyMatch(method -> method.name.equals("main")
                        && (method.desc.equals("([Ljava/lang/String;)V") || method.desc.equals("()V")));
    }

    private static boolean isNested(ClassNode type) {
        return type.innerClasses.stream().anyMatch(inner -> inner.name.equals(type.name));
    }

    private static int firstLine(ClassNode type) {
        int first = Integer.MAX_VALUE;
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof LineNumberNode number) {
                    first = Math.min(first, number.line);
                }
            }
        }
        return first;
    }
}
