package dev.exeunt.checks;

import dev.exeunt.harness.CannotJudge;
import dev.exeunt.harness.Invocation;
import dev.exeunt.harness.Jvm;
import dev.exeunt.harness.Sampling;
import dev.exeunt.harness.Testbed;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;

/** Expands a {@link Check} into one test for each trial on the agenda or, with no agenda, for each target. */
final class CheckProvider implements TestTemplateInvocationContextProvider {
    @Override
    public boolean supportsTestTemplate(ExtensionContext context) {
        return true;
    }

    @Override
    public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(ExtensionContext context) {
        Method method = context.getRequiredTestMethod();
        Agenda given = context.getStore(
                        ExtensionContext.StoreScope.LAUNCHER_SESSION,
                        ExtensionContext.Namespace.create(Agenda.NAMESPACE))
                .get(Agenda.class, Agenda.class);
        Agenda agenda = given == null ? onEveryTarget(method, Testbed.of(context)) : given;
        return agenda.trialsOf(method).stream().map(trial -> new TrialInvocation(agenda, trial, agenda.jvmFor(trial)));
    }

    private static Agenda onEveryTarget(Method method, Testbed testbed) {
        List<Trial> trials = CheckCase.of(method).stream()
                .flatMap(check -> testbed.targets().stream().map(target -> new Trial(check, target)))
                .toList();
        return new Agenda(testbed.session(), trials, check -> Sampling.BRIEF);
    }

    private static final class TrialInvocation extends Invocation implements AfterTestExecutionCallback {
        private final Agenda agenda;
        private final Trial trial;
        private final Jvm jvm;

        TrialInvocation(Agenda agenda, Trial trial, Jvm jvm) {
            super(
                    trial.check().id() + " on " + trial.target().id(),
                    trial.check().argumentsWith(jvm));
            this.agenda = agenda;
            this.trial = trial;
            this.jvm = jvm;
        }

        @Override
        public void prepareInvocation(ExtensionContext context) {
            agenda.begin(context.getUniqueId(), trial, jvm);
        }

        @Override
        public void afterTestExecution(ExtensionContext context) {
            if (context.getExecutionException().isEmpty()
                    && jvm.transcript().expectations().isEmpty()) {
                throw new CannotJudge("the check asserted nothing");
            }
        }
    }
}
