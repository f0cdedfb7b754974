package roverlab.queue;

import java.util.function.Consumer;
import roverlab.core.Text;
import roverlab.people.AuditLog;

/** Writes who had the robot in the audit log. A run is credited to whoever queued it. */
public record QueueAudit(AuditLog audit) implements Consumer<QueueEvent> {
  @Override
  public void accept(QueueEvent event) {
    switch (event) {
      case QueueEvent.Placed(Turn turn, var by) ->
          audit.record(by, Text.of("Placed the robot for {0}", turn.id()));
      case QueueEvent.MovingClear _ -> audit.record(Text.of("Moved the robot clear of the walls"));
      case QueueEvent.Started(Turn turn) ->
          audit.record(turn.person(), Text.of("Started a run on the robot ({0})", turn.id()));
      case QueueEvent.Ended(Turn turn, EndCause cause, Text reason) -> {
        // The log has the others already, from whoever stopped it.
        if (cause == EndCause.RUN_LIMIT
            || cause == EndCause.MOTOR_BUDGET
            || cause == EndCause.LEFT) {
          audit.record(Text.of("Run {0} did not finish. {1}", turn.id(), reason));
        }
      }
    }
  }
}
