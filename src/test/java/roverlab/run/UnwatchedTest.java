package roverlab.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.lab.Lab;
import roverlab.lab.Labs;
import roverlab.people.Person;
import roverlab.store.Status;

class UnwatchedTest {
  @Test
  void theLimitCountsFromWhenTheLastViewerLeftEvenAfterALongStep(@TempDir Path data)
      throws InterruptedException {
    try (Lab lab = Labs.open(data)) {
      FakeRobot robot = FakeRobot.in(lab);
      String more = ", 'on': 'robot', 'stopUnwatchedSeconds': 3";
      String id = lab.start(Labs.walls(0.05, "random", more), Person.OWNER).id();
      lab.runs().audience().join(id);
      // The first step lasts longer than the limit.
      Thread.sleep(3100);

      lab.runs().audience().leave(id);
      robot.unhindered();

      assertThat(Labs.awaitEnd(lab, id).status()).isEqualTo(Status.FINISHED);
    }
  }
}
