package roverlab.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import roverlab.table.KnownTables.Kind;
import roverlab.table.KnownTables.Known;

/** A few tables of each kind. {@code src/bench/compare importance-tables} draws many. */
class KnownTablesTest {
  private static final int FIRST_SEED = 5001;

  @Test
  void trueSensorsAreNamedAndOthersAreNot() {
    assertRight(KnownTables.madeUp(), 5);
  }

  @Test
  void soTheyAreAmongARealRobotsSonars() {
    assumeTrue(Files.exists(KnownTables.SONAR), () -> "Skipped: there is no " + KnownTables.SONAR);
    assertRight(KnownTables.onSonar(), 3);
  }

  @Test
  void driftIsNotNamedInALongLog() {
    KnownTables.LONG.forEach(kind -> assertThat(kind.draw(FIRST_SEED).named()).isEmpty());
  }

  private static void assertRight(List<Kind> kinds, int tables) {
    List<String> wrong = new ArrayList<>();
    for (Kind kind : kinds) {
      int right = 0;
      for (int seed = FIRST_SEED; seed < FIRST_SEED + tables; seed++) {
        Known table = kind.draw(seed);
        List<String> named = table.named();
        right += (kind.causes() == 0 ? named.isEmpty() : table.leads(named)) ? 1 : 0;
        if (!table.causes().containsAll(named)) {
          wrong.add(kind.name() + ", seed " + seed);
        }
      }
      int mayMiss = kind.name().startsWith("A line") ? 2 : 1;
      assertThat(right).as(kind.name()).isGreaterThanOrEqualTo(tables - mayMiss);
    }
    assertThat(wrong).hasSizeLessThanOrEqualTo(Math.ceilDiv(kinds.size() * tables * 4, 100));
  }
}
