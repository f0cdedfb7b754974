package roverlab.outside;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.people.Person;
import roverlab.queue.QueueState;
import roverlab.run.FollowedRun;
import roverlab.run.RunRequest;
import roverlab.script.Replies;
import roverlab.script.Request;
import roverlab.store.Place;
import roverlab.store.RunRecord;
import roverlab.store.RunSummary;

/** A script's run of its own, in the simulator or on the robot. */
final class SingleRun implements Engagement {
  private static final Duration LOOK_EVERY = Duration.ofMillis(20);

  private final Scripts.Services lab;
  private final Person by;
  private final String id;
  private final boolean onRobot;
  private final CompletableFuture<Text> ended = new CompletableFuture<>();
  private volatile @Nullable FollowedRun run;

  /** Starts it, or puts it in the robot's queue. */
  SingleRun(Scripts.Services lab, RunRequest request, Person by) {
    this.lab = lab;
    this.by = by;
    onRobot = request.on() == Place.ROBOT;
    id = (onRobot ? lab.queue().submit(request, by) : lab.runs().start(request, by)).id();
  }

  /** Returns once it runs or the script has left, and is refused if it ends first. */
  void awaitTurn(Replies replies, Consumer<Text> waiting, BooleanSupplier left) {
    Text told = null;
    while (!left.getAsBoolean()) {
      FollowedRun followed = lab.runs().followed(id);
      if (followed != null) {
        followed.replyTo(replies);
        var _ = followed.whenEnded().thenRun(() -> ended.complete(reason()));
        run = followed;
        return;
      }
      RunRecord stored = lab.store().get(id);
      if (stored.status().hasEnded()) {
        throw new Refusal(Refusal.Kind.CONFLICT, reasonOf(stored));
      }
      Text place = placeInQueue();
      if (place != null && !place.equals(told)) {
        waiting.accept(place);
        told = place;
      }
      LockSupport.parkNanos(LOOK_EVERY.toNanos());
    }
  }

  private @Nullable Text placeInQueue() {
    QueueState queue = lab.queue().state();
    QueueState.Waiting own =
        queue.waiting().stream().filter(each -> each.run().id().equals(id)).findAny().orElse(null);
    if (own == null) {
      return null;
    } else if (queue.paused()) {
      return Text.of(
          "Waiting for the robot: number {0} in the queue, which is paused.", own.place());
    } else if (own.place() == 1 && queue.current() == null) {
      return queue.awaitingPlacement()
          ? Text.of(
              "It is your turn. Put the robot at its start, and press “Robot placed” on the Robot page.")
          : Objects.requireNonNullElse(
              queue.attention(), Text.of("It is your turn. The robot is getting ready."));
    }
    return Text.of(
        "Waiting for the robot: number {0} in the queue, with about {1} min ahead.",
        own.place(), own.waitMinutes());
  }

  private Text reason() {
    try {
      return reasonOf(lab.store().get(id));
    } catch (Refusal deletedAtOnce) {
      return deletedAtOnce.text();
    }
  }

  private static Text reasonOf(RunRecord run) {
    return Text.of(
        "Run {0} has ended. {1}",
        run.id(), Objects.requireNonNullElse(run.endMessage(), Text.plain("")));
  }

  @Override
  public void request(Request request) {
    Objects.requireNonNull(run).tell(control -> control.request(request));
  }

  @Override
  public String id() {
    return id;
  }

  @Override
  public CompletableFuture<Text> ended() {
    return ended;
  }

  @Override
  public boolean finish(Text reason) {
    if (!lab.store().has(id)) {
      return false;
    }
    if (onRobot) {
      lab.queue().expectOwnStop(id);
    }
    RunSummary summary = lab.runs().halt(id, reason).summary();
    boolean empty = summary != null && summary.steps() == 0;
    if (empty) {
      lab.runs().delete(id, by);
    }
    return !empty;
  }
}
