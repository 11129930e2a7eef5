package dev.exeunt.mutants.faults;

import static dev.exeunt.mutants.faults.When.ALWAYS;
import static dev.exeunt.mutants.faults.When.EXIT;
import static dev.exeunt.mutants.faults.When.EXIT_NEGATIVE;
import static dev.exeunt.mutants.faults.When.EXIT_ZERO;
import static dev.exeunt.mutants.faults.When.HUP;
import static dev.exeunt.mutants.faults.When.INT;
import static dev.exeunt.mutants.faults.When.NO_HOOKS;
import static dev.exeunt.mutants.faults.When.RETURN;
import static dev.exeunt.mutants.faults.When.TERM;
import static dev.exeunt.mutants.faults.When.THROW;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Mistakes in deleteOnExit. */
public final class FileFaults {
    private FileFaults() {}

    @Variants(on = {RETURN, THROW, EXIT, EXIT_ZERO, EXIT_NEGATIVE, TERM, INT, HUP, NO_HOOKS})
    static final class NothingDeleted extends Fault {

        @Override
        void deletionPhase() {}
    }

    @Variants(on = {ALWAYS, EXIT, TERM})
    static final class ForwardOrder extends Fault {

        @Override
        void order(List<String> paths) {}
    }

    static final class HashOrder extends Fault {

        @Override
        void order(List<String> paths) {
            paths.sort(Comparator.comparing(String::hashCode));
        }
    }

    static final class DeepestFirst extends Fault {

        @Override
        void order(List<String> paths) {
            paths.sort(Comparator.reverseOrder());
        }
    }

    static final class FailuresRetried extends Fault {

        @Override
        void order(List<String> paths) {
            super.order(paths);
            paths.addAll(List.copyOf(paths));
        }
    }

    private abstract static class Remembering extends Fault {
        final List<String> requests = new ArrayList<>();

        @Override
        synchronized void deleteOnExit(String path) {
            super.deleteOnExit(path);
            requests.add(path);
        }
    }

    static final class RepeatMovesToTheEnd extends Remembering {

        @Override
        void order(List<String> paths) {
            paths.sort(Comparator.comparing(requests::lastIndexOf));
            super.order(paths);
        }
    }

    static final class RepeatsKept extends Remembering {

        @Override
        void order(List<String> paths) {
            paths.clear();
            paths.addAll(requests);
            super.order(paths);
        }
    }

    static final class CaseIgnored extends Fault {
        private final Set<String> seen = new HashSet<>();

        @Override
        synchronized void deleteOnExit(String path) {
            if (seen.add(path.toLowerCase(Locale.ROOT))) {
                super.deleteOnExit(path);
            }
        }
    }

    @Variants(of = {1000, 10000})
    static final class Cap extends Fault {

        @Override
        void order(List<String> paths) {
            super.order(paths);
            paths.subList(Math.min(amount(), paths.size()), paths.size()).clear();
        }
    }

    static final class MustExistWhenRegistered extends Fault {

        @Override
        void deleteOnExit(String path) {
            if (new File(path).exists()) {
                super.deleteOnExit(path);
            }
        }
    }

    static final class HooksRequestIgnored extends Fault {

        @Override
        void deleteOnExit(String path) {
            if (!begun()) {
                super.deleteOnExit(path);
            }
        }
    }

    static final class OtherThreadsRequestIgnored extends Fault {

        @Override
        void deleteOnExit(String path) {
            if (begun() || Thread.currentThread().getName().equals("main")) {
                super.deleteOnExit(path);
            }
        }
    }

    static final class DeletedAtOnce extends Fault {

        @Override
        void deleteOnExit(String path) {
            delete(new File(path));
            super.deleteOnExit(path);
        }
    }

    @Variants(on = {ALWAYS, TERM})
    static final class BeforeTheHooks extends Fault {

        @Override
        void hookPhase() {
            deletionPhase();
            super.hookPhase();
        }
    }

    static final class Recursive extends Fault {

        @Override
        boolean delete(File file) {
            File[] children = file.listFiles();
            if (children != null) {
                Arrays.stream(children).forEach(this::delete);
            }
            return super.delete(file);
        }
    }

    static final class EmptyParentGoesToo extends Fault {

        @Override
        boolean delete(File file) {
            return super.delete(file) && file.getParentFile() != null && super.delete(file.getParentFile());
        }
    }

    static final class LinksFollowed extends Fault {

        @Override
        boolean delete(File file) {
            try {
                return super.delete(file.getCanonicalFile());
            } catch (IOException e) {
                return false;
            }
        }
    }

    static final class DanglingLinksSkipped extends Fault {

        @Override
        boolean delete(File file) {
            return file.exists() && super.delete(file);
        }
    }

    static final class FoldersSkipped extends Fault {

        @Override
        boolean delete(File file) {
            return !file.isDirectory() && super.delete(file);
        }
    }

    static final class HiddenSkipped extends Fault {

        @Override
        boolean delete(File file) {
            return !file.isHidden() && super.delete(file);
        }
    }

    static final class OnlyEmptyFiles extends Fault {

        @Override
        boolean delete(File file) {
            return (file.isDirectory() || file.length() == 0) && super.delete(file);
        }
    }

    static final class FailureStopsTheRest extends Fault {

        @Override
        boolean delete(File file) {
            if (!super.delete(file)) {
                throw new IllegalStateException();
            }
            return true;
        }
    }

    static final class FailureSetsStatus extends Fault {
        private boolean failed;

        @Override
        boolean delete(File file) {
            failed |= !super.delete(file);
            return failed;
        }

        @Override
        void sequence() {
            super.sequence();
            if (failed) {
                die(1);
            }
        }
    }

    static final class FailureReported extends Fault {

        @Override
        boolean delete(File file) {
            if (!super.delete(file)) {
                System.err.println("cannot delete " + file);
            }
            return true;
        }
    }

    static final class UserDirFollowed extends Fault {

        @Override
        boolean delete(File file) {
            return super.delete(file.isAbsolute() ? file : new File(System.getProperty("user.dir"), file.getPath()));
        }
    }
}
