package roverlab.queue;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.queue.QueueState.Phase;

/** The {@link Dispatcher} after its latest change. Pages and the file read only this. */
record Snapshot(
    Holder holder,
    boolean paused,
    @Nullable Text attention,
    List<Turn> waiting,
    List<String> served,
    List<Turn> unfinished,
    QueueRules rules,
    double motorSeconds) {
  @Nullable Turn current() {
    return holder instanceof Holder.Run run ? run.turn() : null;
  }

  QueueState state(long now, @Nullable Text unready, Predicate<String> stored) {
    Turn current = current();
    double ahead = current == null ? 0 : Math.max(0, current.seconds() - holder.seconds(now));
    List<QueueState.Waiting> places = new ArrayList<>();
    for (Turn turn : waiting) {
      places.add(new QueueState.Waiting(places.size() + 1, Math.rint(ahead), turn));
      ahead += turn.seconds();
    }
    boolean due = !paused && current == null && !waiting.isEmpty();
    boolean awaitingPlacement = due && !rules.unattended() && unready == null;
    Phase phase =
        switch (holder.at(now)) {
          case Holder.Hand _ -> Phase.DRIVEN_BY_HAND;
          case Holder.Clearing _ -> Phase.MOVING_CLEAR;
          case Holder.Run _ -> Phase.RUNNING;
          case Holder.Nobody _ ->
              paused ? Phase.PAUSED : awaitingPlacement ? Phase.AWAITING_PLACEMENT : Phase.IDLE;
        };
    return new QueueState(
        phase,
        paused,
        due && attention == null ? unready : attention,
        awaitingPlacement && phase != Phase.MOVING_CLEAR,
        current,
        places,
        unfinished.stream().filter(turn -> stored.test(turn.id())).toList(),
        rules,
        Math.rint((motorSeconds + holder.seconds(now)) / 6) / 10);
  }

  QueueFile file(long now, boolean complete) {
    Turn current = holder instanceof Holder.Run run && run.queued() ? run.turn() : null;
    double used = motorSeconds + holder.seconds(now);
    return new QueueFile(
        QueueFile.FORMAT, rules, used, current, waiting, unfinished, served, complete);
  }
}
