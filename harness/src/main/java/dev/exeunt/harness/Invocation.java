package dev.exeunt.harness;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;

/** One run of a test template, whose parameters are matched to arguments by type. For providers of templates. */
public class Invocation implements TestTemplateInvocationContext, ParameterResolver {
    private final String name;
    private final List<?> arguments;

    public Invocation(String name, List<?> arguments) {
        this.name = name;
        this.arguments = arguments;
    }

    @Override
    public String getDisplayName(int index) {
        return name;
    }

    @Override
    public List<Extension> getAdditionalExtensions() {
        return List.of(this);
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return argumentFor(parameter).isPresent();
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return argumentFor(parameter).orElseThrow();
    }

    private Optional<?> argumentFor(ParameterContext parameter) {
        return arguments.stream()
                .filter(parameter.getParameter().getType()::isInstance)
                .findFirst();
    }
}
