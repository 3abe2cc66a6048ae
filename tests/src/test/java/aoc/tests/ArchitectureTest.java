package aoc.tests;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

/** The arrows of docs/architecture.md. */
class ArchitectureTest {
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("aoc");

  private static final String[] HOST = {
    "aoc.internal.store",
    "aoc.internal.site..",
    "aoc.internal.core..",
    "aoc.internal.programs..",
    "aoc.internal.cli..",
    "aoc.internal.bench.."
  };
  private static final String[] PUZZLES = {
    "aoc.*.api..", "aoc.internal.day17..", "aoc.internal.life..", "aoc.year*..",
    "aoc.internal.ships..", "aoc.internal.mosaic..", "aoc.internal.patterns..", "aoc.internal.sat.."
  };

  @Test
  void theInterfacesNeedOnlyTheJdk() {
    classes()
        .that()
        .resideInAPackage("aoc.api")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("aoc.api", "java..", "org.jspecify..")
        .check(CODE);
    classes()
        .that()
        .resideInAnyPackage("aoc.*.api", "aoc.toolkit")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("aoc.api", "aoc.toolkit", "aoc.*.api", "java..", "org.jspecify..")
        .check(CODE);
  }

  @Test
  void theRunnerKnowsNoPuzzle() {
    noClasses()
        .that()
        .resideInAnyPackage(HOST)
        .or()
        .resideInAPackage("aoc.internal.kit")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(PUZZLES)
        .check(CODE);
  }

  @Test
  void aPuzzleGetsNothingThatAStrangerCannotHave() {
    noClasses()
        .that()
        .resideOutsideOfPackages(HOST)
        .and()
        .resideOutsideOfPackage("aoc.testkit")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(HOST)
        .check(CODE);
  }

  @Test
  void onlyTheCommandLineKnowsItselfAndDagger() {
    noClasses()
        .that()
        .resideOutsideOfPackage("aoc.internal.cli..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("aoc.internal.cli..", "dagger..")
        .check(CODE);
  }

  @Test
  void theStoreNeedsNoLibrarySoThatTheTestkitCanUseIt() {
    classes()
        .that()
        .resideInAPackage("aoc.internal.store")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "aoc.api", "aoc.internal.kit", "aoc.internal.store", "java..", "org.jspecify..")
        .check(CODE);
  }

  @Test
  void modulesFormNoCycle() {
    slices().matching("aoc.internal.(*)..").should().beFreeOfCycles().check(CODE);
  }

  @Test
  void theRunnersPackagesFormNoCycle() {
    slices()
        .matching("aoc.internal.(**)")
        .should()
        .beFreeOfCycles()
        .check(CODE.that(resideInAnyPackage(HOST)));
  }

  @Test
  void onlyTheCommandLineHasOptions() {
    noClasses()
        .that()
        .resideInAnyPackage(HOST)
        .and()
        .resideOutsideOfPackage("aoc.internal.cli..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("picocli..")
        .check(CODE);
  }

  @Test
  void onlyThePlannerMakesTrials() {
    noClasses()
        .that()
        .resideOutsideOfPackage("aoc.internal.core.plan")
        .and()
        .doNotHaveSimpleName("Trial")
        .should()
        .callConstructorWhere(target(owner(name("aoc.internal.core.verdict.Trial"))))
        .check(CODE);
  }

  @Test
  void oneClassStartsAndKillsProcesses() {
    noClasses()
        .that()
        .haveNameNotMatching("aoc.internal.kit.Child")
        .should()
        .callMethod(ProcessBuilder.class, "start")
        .orShould()
        .callMethodWhere(target(nameMatching("destroy(Forcibly)?|exec")))
        .check(CODE);
  }

  @Test
  void whatIsNotPromisedIsInternalOrABundledDay() {
    classes()
        .that()
        .resideOutsideOfPackage("aoc.year*..")
        .should()
        .resideInAnyPackage(
            "aoc.api", "aoc.toolkit", "aoc.*.api", "aoc.testkit", "aoc.*.testkit", "aoc.internal..")
        .check(CODE);
  }
}
