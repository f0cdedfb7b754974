package roverlab;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.Architectures.LayeredArchitecture;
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

  /** Each package, and those that it may use. */
  private static final Map<String, String> USES =
      Map.ofEntries(
          Map.entry("core", ""),
          Map.entry("settings", "core"),
          Map.entry("fit", ""),
          Map.entry("sim", "core settings"),
          Map.entry("learn", "core settings fit"),
          Map.entry("task", "core settings sim"),
          Map.entry("store", "core settings"),
          Map.entry("robot", "core settings"),
          Map.entry("figure", "core store"),
          Map.entry("table", "core settings fit store figure"),
          Map.entry("lab", "core settings sim learn task store robot figure"),
          Map.entry("access", "core settings store lab"),
          Map.entry("web", "core settings learn task store robot figure table lab access"),
          Map.entry("cli", "core settings store robot table lab access web"));

  @Test
  void dependenciesPointOneWay() {
    LayeredArchitecture layers = layeredArchitecture().consideringOnlyDependenciesInLayers();
    for (String name : USES.keySet()) {
      layers = layers.layer(name).definedBy("roverlab." + name + "..");
    }
    for (var entry : USES.entrySet()) {
      var layer = layers.whereLayer(entry.getKey());
      layers =
          entry.getValue().isEmpty()
              ? layer.mayNotAccessAnyLayer()
              : layer.mayOnlyAccessLayers(entry.getValue().split(" "));
    }
    layers.check(SOURCE);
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
