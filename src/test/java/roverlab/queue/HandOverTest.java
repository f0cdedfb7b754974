package roverlab.queue;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import roverlab.core.Text;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.robot.Drive;
import roverlab.store.RunSetup;

class HandOverTest {
  private static final Person AKI = new Person("a", "Aki", Role.OPERATOR);

  @Test
  void aDriverWhoHasJustLetGoDoesNotPauseAnUnattendedQueue() {
    try (ModelRobot robot = new ModelRobot()) {
      Dispatcher queue =
          new Dispatcher(
              QueueFile.empty(true), () -> robot, (_, _) -> {}, robot.clock::now, _ -> {});
      robot.rig.arm();
      queue.setRules(new QueueRules(30, true, 60, null));
      queue.takeByHand(AKI);
      robot.rig.handDrive().drive(AKI.id(), Text.plain("Aki"), Drive.FORWARD, null);
      robot.clock.advance(0.3);
      robot.rig.handDrive().drive(AKI.id(), Text.plain("Aki"), Drive.STOP, null);
      robot.clock.advance(1.2);

      queue.join(List.of(new Turn("1", "", "", new RunSetup.Owner("b", "Ben"), null, 60, true)));

      assertThat(queue.snapshot().attention()).isNull();
      assertThat(queue.snapshot().holder()).isInstanceOf(Holder.Clearing.class);
    }
  }
}
