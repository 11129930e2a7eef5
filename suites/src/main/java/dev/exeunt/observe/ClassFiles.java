package dev.exeunt.observe;

import java.nio.ByteBuffer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Reads class files of any release: the JDK under test may be newer than ASM, which goes by the number alone. */
final class ClassFiles {
    private static final int VERSION_AT = 4;

    private ClassFiles() {}

    static ClassNode read(byte[] file) {
        ByteBuffer copy = ByteBuffer.wrap(file.clone());
        int version = copy.getInt(VERSION_AT);
        ClassNode type = new ClassNode();
        new ClassReader(copy.putInt(VERSION_AT, Opcodes.V17).array()).accept(type, 0);
        type.version = version;
        return type;
    }
}
