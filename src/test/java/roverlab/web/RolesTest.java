package roverlab.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import roverlab.people.Role;
import roverlab.web.http.Route;
import roverlab.web.http.Route.Method;

/** Every route of the real table against every role, so that a new one cannot be left open. */
class RolesTest {
  private static final Map<Role, Client> PEOPLE = new EnumMap<>(Role.class);
  private static TestServer server;

  @BeforeAll
  static void start(@TempDir Path data) {
    server = TestServer.start(data);
    Stream.of(Role.values()).forEach(role -> PEOPLE.put(role, server.as(role, "Aki")));
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void onlyHealthSigningInAndStaticFilesAreOpen() {
    assertThat(server.routes().stream().filter(route -> route.least() == null).map(Route::toString))
        .containsExactlyInAnyOrder(
            "GET /api/health",
            "GET /join",
            "POST /join",
            "GET /static/{version}/<name>",
            "GET /python/{wheel}");
  }

  @Test
  void aViewersOneActionIsTheEmergencyStop() {
    assertThat(
            server.routes().stream()
                .filter(route -> route.least() == Role.VIEWER && writes(route))
                .map(Route::toString))
        .isSubsetOf("POST /api/robot/stop", "POST /sign-out");
  }

  @Test
  void onlyTheEmergencyStopIsOutsideTheLimits() {
    assertThat(server.routes().stream().filter(Route::isUrgent).map(Route::toString))
        .containsExactly("POST /api/robot/stop");
  }

  @TestFactory
  Stream<DynamicTest> eachRouteAdmitsItsRolesAndNoOthers() {
    return server.routes().stream()
        .filter(route -> route.least() != null)
        .map(route -> DynamicTest.dynamicTest(route.toString(), () -> check(route)));
  }

  private static void check(Route route) {
    assertThat(status(route, server.stranger())).as("a stranger").isEqualTo(401);
    for (Role role : Role.values()) {
      if (!role.atLeast(route.least())) {
        assertThat(status(route, PEOPLE.get(role))).as(role.name()).isEqualTo(403);
      } else if (!route.path().matches(".*shut-?down")) {
        // That one route would act on the machine that runs the tests; it has its own.
        assertThat(status(route, PEOPLE.get(role))).as(role.name()).isNotIn(401, 403, 405, 500);
      }
    }
  }

  @Test
  void operatorsManageOnlyTheirOwnRunsAndTheOwnerAny() {
    Client aki = server.as(Role.OPERATOR, "Aki");
    Client namesake = server.as(Role.OPERATOR, "Aki");
    String first = SampleRuns.start(aki, 30, "1");
    String second = SampleRuns.start(aki, 30, "1");

    namesake.post(first + "/stop").expect(403);
    namesake.send("PATCH", first, "{\"name\": \"mine\"}").expect(403);
    aki.post(first + "/stop").expect(200);
    namesake.delete(first).expect(403);
    aki.delete(first).expect(204);
    PEOPLE.get(Role.OWNER).post(second + "/stop").expect(200);
    PEOPLE.get(Role.OWNER).delete(second).expect(204);
  }

  private static boolean writes(Route route) {
    return route.method() != Method.GET && route.method() != Method.SOCKET;
  }

  private static int status(Route route, Client client) {
    String path = route.path().replaceAll("\\{\\w+}", "0");
    if (route.method() != Method.SOCKET) {
      return client.send(route.method().name(), path, "").status();
    }
    try (ClientSocket _ = client.socket(path)) {
      return 101;
    } catch (ClientSocket.Refused refused) {
      return refused.status;
    }
  }
}
