package dev.exeunt.checks;

import static dev.exeunt.ArchitectureTest.PRODUCT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import dev.exeunt.clauses.Clause;
import dev.exeunt.clauses.Source;
import dev.exeunt.fixtures.Protocol;
import dev.exeunt.reports.model.Authority;
import dev.exeunt.run.KnownDefects;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class CatalogueTest {
    @Test
    void idsAreUniqueAndWellFormed() {
        assertThat(Catalogue.ids()).doesNotHaveDuplicates().allMatch(id -> id.matches("[a-z]+/[a-z0-9]+(-[a-z0-9]+)*"));
        assertThat(Catalogue.checks().stream().map(CheckCase::topic).distinct())
                .containsExactlyElementsOf(Catalogue.TOPICS);
    }

    @Test
    void everyClassOfChecksOrClausesIsListed() {
        assertThat(PRODUCT.stream()
                        .filter(type ->
                                type.getMethods().stream().anyMatch(method -> method.isAnnotatedWith(Check.class)))
                        .<Class<?>>map(JavaClass::reflect))
                .containsExactlyInAnyOrderElementsOf(Catalogue.CHECK_CLASSES);
        assertThat(PRODUCT.stream()
                        .filter(type ->
                                type.getFields().stream().anyMatch(field -> field.isAnnotatedWith(Clause.class)))
                        .<Class<?>>map(JavaClass::reflect))
                .containsExactlyInAnyOrderElementsOf(Catalogue.CLAUSE_CLASSES);
    }

    @Test
    void everyClauseHasACheckOrAReasonWhyNot() {
        Set<String> checked =
                Catalogue.checks().stream().map(check -> check.rule().id()).collect(Collectors.toSet());

        assertThat(Catalogue.rules())
                .allSatisfy(rule -> assertThat(checked.contains(rule.id()))
                        .as(rule.id())
                        .isEqualTo(rule.clause().untestable().isEmpty()));
    }

    @Test
    void everyBindingClauseLinksToItsSource() {
        assertThat(Source.values())
                .filteredOn(source -> source.authority() != Authority.OBSERVED)
                .allMatch(source -> source.url().startsWith("https://"));
        assertThat(Catalogue.rules().stream()
                        .map(rule -> rule.clause().source())
                        .distinct())
                .containsExactlyInAnyOrder(Source.values());
    }

    @Test
    void everyCheckAssertsSomething() {
        assertThat(Catalogue.checks())
                .allSatisfy(check -> assertThat(check.rehearse().expectations())
                        .as(check.id())
                        .isNotEmpty());
    }

    @Test
    void noFixtureIsUnused() {
        List<JavaClass> fixtures = PRODUCT.stream()
                .filter(type -> type.getPackageName().startsWith("dev.exeunt.fixtures") && type.isTopLevelClass())
                .filter(type -> !type.getSimpleName().equals("package-info"))
                .toList();

        assertThat(fixtures)
                .filteredOn(fixture -> fixture != PRODUCT.get(Protocol.class))
                .allSatisfy(fixture -> assertThat(fixture.getDirectDependenciesToSelf())
                        .as(fixture.getName())
                        .map(Dependency::getOriginClass)
                        .anyMatch(
                                user -> !user.equals(fixture) && !user.getName().startsWith(fixture.getName() + "$")));
    }

    @Test
    void builtInBaselineNamesOnlyRealChecks() {
        assertThatCode(() -> KnownDefects.baseline().validate(Catalogue.ids())).doesNotThrowAnyException();
    }
}
