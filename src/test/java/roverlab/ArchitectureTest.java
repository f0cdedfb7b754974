package roverlab;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import roverlab.cli.Main;

class ArchitectureTest {
  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());
  private static final String[] DETERMINISTIC = {
    "roverlab.core..", "roverlab.fit..", "roverlab.task..", "roverlab.learn..", "roverlab.sim.."
  };

  /** From the bottom up: a package may use only those on earlier lines. */
  private static final List<String> LAYERS =
      List.of(
          "core",
          "settings fit formula",
          "sim learn store language",
          "task figure people process",
          "worker",
          "library robot table access",
          "script",
          "run",
          "queue",
          "study control",
          "lesson outside",
          "lab",
          "web",
          "cli");

  @Test
  void dependenciesPointOneWay() {
    for (int layer = 1; layer < LAYERS.size(); layer++) {
      noClasses()
          .that()
          .resideInAnyPackage(packagesOf(LAYERS.subList(0, layer)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packagesOf(LAYERS.subList(layer, LAYERS.size())))
          .check(SOURCE);
    }
  }

  @Test
  void noPackagesUseEachOtherInACircle() {
    SlicesRuleDefinition.slices().matching("roverlab.(**)").should().beFreeOfCycles().check(SOURCE);
  }

  private static String[] packagesOf(List<String> layers) {
    return layers.stream()
        .flatMap(layer -> Arrays.stream(layer.split(" ")))
        .map(name -> "roverlab." + name + "..")
        .toArray(String[]::new);
  }

  @Test
  void whatDecidesAResultHasNoClockThreadFileOrForeignRandomness() {
    noClasses()
        .that()
        .resideInAnyPackage(DETERMINISTIC)
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "java\\.(time|nio\\.file|util\\.random)\\..*|java\\.lang\\.Thread|java\\.util\\..*Random")
        .orShould()
        .callMethodWhere(callTo(System.class, "nanoTime currentTimeMillis"))
        .check(SOURCE);
  }

  @Test
  void whatDecidesAResultGivesTheSameBitsOnEveryProcessor() {
    noClasses()
        .that()
        .resideInAnyPackage(DETERMINISTIC)
        .should()
        .callMethodWhere(
            callTo(
                Math.class,
                "exp expm1 log log10 log1p pow sin cos tan asin acos atan atan2 sinh cosh tanh hypot cbrt random"))
        .check(SOURCE);
  }

  @Test
  void onlyTheTaskPackageKnowsThePapersTasks() {
    noClasses()
        .that()
        .resideOutsideOfPackage("roverlab.task..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("roverlab\\.task\\.(WallAvoidance|ReachWall).*")
        .check(SOURCE);
  }

  @Test
  void eachFrameworkStaysInItsPackage() {
    Map.of(
            "com.pi4j..",
            "roverlab.robot.pi4j..",
            "io.javalin..",
            "roverlab.web..",
            "picocli..",
            "roverlab.cli..")
        .forEach(
            (framework, home) ->
                noClasses()
                    .that()
                    .resideInAPackage("roverlab..")
                    .and()
                    .resideOutsideOfPackage(home)
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(framework)
                    .check(SOURCE));
  }

  private static DescribedPredicate<JavaMethodCall> callTo(Class<?> owner, String methods) {
    List<String> names = Arrays.asList(methods.split(" "));
    return DescribedPredicate.describe(
        owner.getSimpleName() + names,
        call -> call.getTargetOwner().isEquivalentTo(owner) && names.contains(call.getName()));
  }
}
