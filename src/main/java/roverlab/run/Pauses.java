package roverlab.run;

import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import roverlab.core.ControlLoop;
import roverlab.core.Refusal;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.settings.Json;
import roverlab.store.PolicyView;

/** Lets a simulated run be paused and stepped, and shows its learner's numbers as it goes. */
final class Pauses {
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(15);
  private static final long NANOS_BETWEEN_UPDATES = Duration.ofMillis(190).toNanos();

  private final LiveRun run;
  private final Shape shape;
  private final RunEvents events;
  private final Queue<Order> orders = new ConcurrentLinkedQueue<>();
  private volatile boolean over;
  private @Nullable Learning learning;
  private long explainedStep = -1;
  private long explainedAt = System.nanoTime() - NANOS_BETWEEN_UPDATES;

  private record Order(Pace pace, CompletableFuture<Pace.State> done) {}

  Pauses(LiveRun run, Shape shape, RunEvents events) {
    this.run = run;
    this.shape = shape;
    this.events = events;
  }

  /** From any thread but the run's; waits until the run has done it. */
  Pace.State order(Pace pace, Runnable wake) {
    Order order = new Order(pace, new CompletableFuture<>());
    orders.add(order);
    if (over) {
      end();
    }
    wake.run();
    try {
      return order.done.orTimeout(LONGEST_WAIT.toMillis(), TimeUnit.MILLISECONDS).join();
    } catch (CompletionException e) {
      orders.remove(order);
      throw e.getCause() instanceof Refusal refusal
          ? refusal
          : new Refusal(
              Refusal.Kind.UNAVAILABLE, Text.of("The lab is too busy. Try again in a moment."));
    }
  }

  boolean hasOrders() {
    return !orders.isEmpty();
  }

  /** Takes a step, and shows its numbers unless others were shown a moment ago. */
  boolean stepWatched() {
    if (System.nanoTime() - explainedAt < NANOS_BETWEEN_UPDATES) {
      return run.step();
    }
    boolean taken = stepAloud();
    if (taken && learning != null) {
      tell(false);
    }
    return taken;
  }

  /** Carries out orders until the run is to go on. {@code idle} waits a moment, or for an order. */
  void obey(Runnable idle) {
    boolean paused = false;
    while ((paused || hasOrders()) && !run.loop().isOver()) {
      Order order = orders.peek();
      if (order == null) {
        idle.run();
        continue;
      }
      paused = order.pace != Pace.RESUME;
      // A pause comes to rest on a step whose numbers can be shown.
      if (order.pace == Pace.STEP || (paused && explainedStep != run.loop().tally().steps())) {
        stepAloud();
      }
      Pace.State state = tell(paused);
      run.show(true);
      orders.remove(order);
      order.done.complete(state);
    }
  }

  void end() {
    over = true;
    for (Order order = orders.poll(); order != null; order = orders.poll()) {
      order.done.completeExceptionally(impossible());
    }
  }

  static Refusal impossible() {
    return new Refusal(
        Refusal.Kind.CONFLICT,
        Text.of(
            "Only a simulated run that is going, with one of the lab's learners and outside any study, can be paused."));
  }

  private boolean stepAloud() {
    ControlLoop loop = run.loop();
    loop.explainNextStep();
    if (!run.step()) {
      return false;
    }
    learning = Learning.of(shape, loop, loop.lastStep(), PolicyView.axes(shape, List.of()));
    explainedStep = loop.tally().steps();
    explainedAt = System.nanoTime();
    return true;
  }

  private Pace.State tell(boolean paused) {
    Pace.State state = new Pace.State("learning", paused, run.loop().tally().steps(), learning);
    events.learning(Json.write(state));
    return state;
  }
}
