package dev.exeunt.mutants.faults;

import java.io.File;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Where a fault can step in. Weaving gives each method a body, which makes the call that the JDK would have made. */
public class Seams {
    private static final String RUNTIME = "java/lang/Runtime";
    private static final String SHUTDOWN = "java/lang/Shutdown";
    private static final String HOOKS = "java/lang/ApplicationShutdownHooks";
    private static final String FILES = "java/io/DeleteOnExitHook";

    @Seam(in = RUNTIME, from = "exit", to = "exit")
    native void exit(int status);

    @Seam(in = RUNTIME, from = "halt", to = "halt")
    native void halt(int status);

    @Seam(in = "java/lang/Terminator$1", from = "handle", to = "exit")
    native void signalled(int status);

    @Seam(in = "java/lang/Terminator", from = "setup", to = "handle")
    native Object install(Object signal, Object handler);

    @Seam(in = "jdk/internal/misc/Signal", from = "dispatch", to = "start")
    native void dispatch(Thread handler);

    /** All of shutdown but the halt. */
    @Seam(in = SHUTDOWN, from = "exit|shutdown", to = "runHooks")
    native void sequence();

    /** The halt that ends an exit or a signal's shutdown. */
    @Seam(in = SHUTDOWN, from = "exit", to = "halt")
    native void finish(int status);

    @Seam(in = RUNTIME, from = "addShutdownHook", to = "add")
    native void add(Thread hook);

    @Seam(in = RUNTIME, from = "removeShutdownHook", to = "remove")
    native boolean remove(Thread hook);

    @Seam(in = HOOKS + "$1", from = "run", to = "runHooks")
    native void hookPhase();

    /** Chooses the hooks to run. */
    @Seam(in = HOOKS, from = "runHooks", to = "keySet")
    native Set<Thread> hooks(IdentityHashMap<Thread, Thread> register);

    @Seam(in = HOOKS, from = "runHooks", to = "start")
    native void start(Thread hook);

    @Seam(in = HOOKS, from = "runHooks", to = "join")
    native void join(Thread hook) throws InterruptedException;

    @Seam(in = "java/io/File", from = "deleteOnExit", to = "add")
    native void deleteOnExit(String path);

    @Seam(in = FILES + "$1", from = "run", to = "runHooks")
    native void deletionPhase();

    /** Rearranges the paths, which come in the order of registration. */
    @Seam(in = FILES, from = "runHooks", to = "reverse")
    native void order(List<String> paths);

    @Seam(in = FILES, from = "runHooks", to = "delete")
    native boolean delete(File file);

    /** The start of any platform thread. */
    @Seam(in = "java/lang/Thread", from = "start", to = "start0")
    native void spawn(Thread thread);

    @Seam(in = "java/lang/Thread", from = "dispatchUncaughtException", to = "uncaughtException")
    native void uncaught(Thread.UncaughtExceptionHandler handler, Thread thread, Throwable thrown);
}
