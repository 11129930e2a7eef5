package dev.exeunt.observe;

import dev.exeunt.fixtures.agent.Taps;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Puts calls to the agent's {@link Taps} into a target's own classes. It only adds, and adds no branch. */
final class Patcher {
    private static final String THREAD = "(Ljava/lang/Thread;)V";

    /**
     * @param method a regular expression for the name and descriptor
     * @param descriptor the tap's: a leading boolean is the method's result, and the rest are its first local variables
     */
    private record Point(String method, boolean onReturn, String tap, String descriptor) {}

    private static final Point STARTING = new Point("start\\(.*", false, "starting", THREAD);
    private static final Map<String, List<Point>> POINTS = Map.of(
            "java/lang/ApplicationShutdownHooks",
            List.of(
                    new Point("add\\(Ljava/lang/Thread;\\)V", true, "added", THREAD),
                    new Point("remove\\(Ljava/lang/Thread;\\)Z", true, "removed", "(ZLjava/lang/Thread;)V"),
                    new Point("runHooks\\(\\)V", false, "hooksStarting", "()V"),
                    new Point("runHooks\\(\\)V", true, "hooksAwaited", "()V")),
            "java/lang/Shutdown",
            List.of(
                    new Point("exit\\(I\\)V", false, "exit", "(I)V"),
                    new Point("halt\\(I\\)V", false, "halt", "(I)V"),
                    new Point("shutdown\\(\\)V", false, "lastThreadEnded", "()V"),
                    new Point("runHooks\\(\\)V", true, "sequenceEnded", "()V")),
            "java/lang/Thread",
            List.of(
                    STARTING,
                    new Point("exit\\(\\)V", false, "ended", THREAD),
                    new Point(
                            "dispatchUncaughtException\\(Ljava/lang/Throwable;\\)V",
                            false,
                            "threw",
                            "(Ljava/lang/Thread;Ljava/lang/Throwable;)V")),
            "java/lang/VirtualThread",
            List.of(STARTING, new Point("after(Done|Terminate)\\(.*", false, "ended", THREAD)));

    private Patcher() {}

    /** Throws {@link IllegalArgumentException} for a class that lacks a method which the agent must hear from. */
    static byte[] patch(byte[] original) {
        ClassNode type = ClassFiles.read(original);
        for (Point point : POINTS.getOrDefault(type.name, List.of())) {
            List<MethodNode> methods = type.methods.stream()
                    .filter(method ->
                            method.instructions.size() > 0 && (method.name + method.desc).matches(point.method()))
                    .toList();
            if (methods.isEmpty()) {
                throw new IllegalArgumentException(
                        "its " + type.name.replace('/', '.') + " is not built like OpenJDK's");
            }
            methods.forEach(method -> insert(point, method.instructions));
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }

    private static void insert(Point point, InsnList code) {
        if (!point.onReturn()) {
            code.insert(call(point));
            return;
        }
        for (AbstractInsnNode instruction : code.toArray()) {
            if (instruction.getOpcode() == Opcodes.RETURN || instruction.getOpcode() == Opcodes.IRETURN) {
                code.insertBefore(instruction, call(point));
            }
        }
    }

    private static InsnList call(Point point) {
        InsnList call = new InsnList();
        int local = 0;
        for (Type argument : Type.getArgumentTypes(point.descriptor())) {
            call.add(
                    argument.equals(Type.BOOLEAN_TYPE)
                            ? new InsnNode(Opcodes.DUP)
                            : new VarInsnNode(argument.getOpcode(Opcodes.ILOAD), local++));
        }
        call.add(new MethodInsnNode(
                Opcodes.INVOKESTATIC, Type.getInternalName(Taps.class), point.tap(), point.descriptor()));
        return call;
    }
}
