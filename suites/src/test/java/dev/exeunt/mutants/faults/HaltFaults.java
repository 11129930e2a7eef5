package dev.exeunt.mutants.faults;

import static dev.exeunt.mutants.faults.When.ALWAYS;
import static dev.exeunt.mutants.faults.When.EXIT;
import static dev.exeunt.mutants.faults.When.EXIT_ZERO;
import static dev.exeunt.mutants.faults.When.HUP;
import static dev.exeunt.mutants.faults.When.INT;
import static dev.exeunt.mutants.faults.When.NO_HOOKS;
import static dev.exeunt.mutants.faults.When.RETURN;
import static dev.exeunt.mutants.faults.When.TERM;

/** Halts that do more, or less, than end the JVM. */
public final class HaltFaults {
    private HaltFaults() {}

    static final class RunsHooks extends Fault {

        @Override
        void halt(int status) {
            if (!begun()) {
                HEALTHY.exit(status);
            }
            super.halt(status);
        }
    }

    static final class RunsHooksOnSuccess extends Fault {

        @Override
        void halt(int status) {
            if (!begun() && status == 0) {
                HEALTHY.exit(0);
            }
            super.halt(status);
        }
    }

    static final class RunsHooksIfNegative extends Fault {

        @Override
        void halt(int status) {
            if (!begun() && status < 0) {
                HEALTHY.exit(status);
            }
            super.halt(status);
        }
    }

    static final class StartsHooksAndLeaves extends Fault {
        private volatile boolean halting;

        @Override
        void halt(int status) {
            if (!begun()) {
                halting = true;
                HEALTHY.exit(status);
            }
            super.halt(status);
        }

        @Override
        void start(Thread hook) {
            super.start(hook);
            if (halting) {
                die(Story.status);
            }
        }
    }

    @Variants(on = {ALWAYS, RETURN, TERM, INT, EXIT_ZERO})
    static final class BlocksDuringShutdown extends Fault {

        @Override
        void halt(int status) {
            if (begun()) {
                forever();
            }
            super.halt(status);
        }
    }

    static final class BlocksOutsideHooks extends Fault {

        @Override
        void halt(int status) {
            if (begun() && !inHook()) {
                forever();
            }
            super.halt(status);
        }
    }

    @Variants(on = {EXIT, TERM, HUP})
    static final class KeepsEarlierStatus extends Fault {

        @Override
        void halt(int status) {
            super.halt(Story.status);
        }
    }

    static final class SuccessKeepsEarlierStatus extends Fault {

        @Override
        void halt(int status) {
            super.halt(status == 0 ? Story.status : status);
        }
    }

    static final class InHookAwaitsSiblings extends Fault {

        @Override
        void halt(int status) {
            if (inHook()) {
                others(Fault::isHook).forEach(Fault::await);
            }
            super.halt(status);
        }
    }

    static final class StatusAbsolute extends Fault {

        @Override
        void halt(int status) {
            super.halt(Math.abs(status));
        }
    }

    @Variants(on = NO_HOOKS)
    static final class StatusLost extends Fault {

        @Override
        void halt(int status) {
            super.halt(0);
        }
    }

    static final class DeletesFiles extends Fault {

        @Override
        void halt(int status) {
            deletionPhase();
            super.halt(status);
        }
    }

    static final class DeletesFilesOnSuccess extends Fault {

        @Override
        void halt(int status) {
            if (status == 0 && !begun()) {
                deletionPhase();
            }
            super.halt(status);
        }
    }

    static final class FlushesOutput extends Fault {

        @Override
        void halt(int status) {
            System.out.flush();
            super.halt(status);
        }
    }
}
