package dev.exeunt.harness;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;

final class EachJdkProvider implements TestTemplateInvocationContextProvider {
    @Override
    public boolean supportsTestTemplate(ExtensionContext context) {
        return true;
    }

    @Override
    public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(ExtensionContext context) {
        Testbed testbed = Testbed.of(context);
        return testbed.targets().stream()
                .map(target ->
                        new Invocation(target.id(), List.of(new Jvm(testbed.session(), target, Sampling.BRIEF))));
    }
}
