package dev.exeunt;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

public class ArchitectureTest {
    public static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.exeunt");

    @Test
    void fixturesNeedOnlyTheJdk() {
        classes()
                .that()
                .resideInAPackage("dev.exeunt.fixtures..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("dev.exeunt.fixtures..", "java..", "javax..")
                .check(PRODUCT);
    }

    @Test
    void harnessKnowsOnlyTheProtocolOfFixtures() {
        noClasses()
                .that()
                .resideInAPackage("dev.exeunt.harness..")
                .should()
                .dependOnClassesThat(resideInAPackage("dev.exeunt..")
                        .and(resideOutsideOfPackages("dev.exeunt.harness..", "dev.exeunt.fixtures")))
                .check(PRODUCT);
    }

    @Test
    void reportsKnowNeitherJUnitNorProcesses() {
        noClasses()
                .that()
                .resideInAPackage("dev.exeunt.reports..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "org.junit..",
                        "org.zeroturnaround..",
                        "dev.exeunt.harness..",
                        "dev.exeunt.fixtures..",
                        "dev.exeunt.checks..",
                        "dev.exeunt.clauses..",
                        "dev.exeunt.run..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Process.class, ProcessBuilder.class, ProcessHandle.class)
                .check(PRODUCT);
    }

    @Test
    void checksKnowNothingOfHowTheyAreRun() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.exeunt.checks..", "dev.exeunt.clauses..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.exeunt.run..")
                .check(PRODUCT);
    }

    @Test
    void nothingDependsOnTheCommandLine() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.exeunt.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.exeunt.cli..")
                .check(PRODUCT);
    }

    @Test
    void fixturesUseNoLambdas() {
        assertThat(PRODUCT.that(resideInAPackage("dev.exeunt.fixtures.."))).allSatisfy(fixture -> {
            try (InputStream bytes =
                    fixture.getSource().orElseThrow().getUri().toURL().openStream()) {
                assertThat(new String(bytes.readAllBytes(), StandardCharsets.ISO_8859_1)
                                .contains("java/lang/invoke/LambdaMetafactory"))
                        .as(fixture.getName())
                        .isFalse();
            }
        });
    }
}
