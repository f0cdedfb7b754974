package roverlab.run;

import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.script.Replies;
import roverlab.store.Mirror;
import roverlab.store.RunRecord;
import roverlab.store.RunStore;
import roverlab.store.RunSummary;
import roverlab.store.Status;
import roverlab.store.StepBatch;

/** The server's end of a run that another process conducts. */
public final class FollowedRun implements RunEvents {
  /** A finer policy than this is shown only once its run has ended. */
  private static final int MOST_POLICY_BYTES = 1 << 16;

  /** Told on the thread that heard of it. */
  interface Listener {
    void started(String id, FollowedRun run);

    /** Before anyone who asks the store finds the run ended. */
    void ended(RunRecord run);
  }

  private final RunStore store;
  private final Listener listener;
  private final CompletableFuture<RunControl> control = new CompletableFuture<>();
  private final CompletableFuture<Mirror> mirror = new CompletableFuture<>();
  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
  private final AtomicBoolean ending = new AtomicBoolean();
  private volatile @Nullable Replies script;
  private volatile byte[] policy = new byte[0];
  private volatile String learning = "";

  FollowedRun(RunStore store, Listener listener) {
    this.store = store;
    this.listener = listener;
  }

  /** Waits until the run is stored as running, or throws what {@link #lost} was given. */
  public RunRecord awaitStart(RunControl conductor) {
    control.complete(conductor);
    try {
      return mirror.join().record();
    } catch (CompletionException e) {
      throw e.getCause() instanceof Refusal refusal ? refusal : e;
    }
  }

  @Override
  public void started(RunRecord run) {
    Mirror made = store.mirror(run, (name, note) -> control.join().describe(name, note));
    listener.started(run.id(), this);
    mirror.complete(made);
  }

  @Override
  public void steps(long after, long last, long offset, byte[] lines) {
    mirror.join().steps().add(new StepBatch(after, last, offset, lines));
  }

  @Override
  public void policy(byte[] view) {
    policy = view.length <= MOST_POLICY_BYTES ? view : new byte[0];
  }

  @Override
  public void learning(String state) {
    learning = state;
  }

  @Override
  public void ended(@Nullable RunRecord unstored) {
    end(id -> unstored == null ? store.folder(id).readRecord() : unstored, unstored != null);
  }

  /**
   * Its process has refused it, died or given it up. A run that has not ended is recorded as
   * interrupted, with the steps that were written; one that has is left as it is.
   */
  public void lost(Refusal why) {
    if (!mirror.completeExceptionally(why) && !mirror.isCompletedExceptionally()) {
      end(id -> store.interrupt(id, why.text()), false);
    }
  }

  private void end(Function<String, RunRecord> record, boolean unstored) {
    if (ending.getAndSet(true)) {
      return;
    }
    RunRecord run = mirror.join().record();
    try {
      run = record.apply(run.id());
    } catch (Refusal unreadable) {
      run =
          run.ended(Status.FAILED, unreadable.text(), null, RunSummary.empty(run.setup().shape()));
    }
    try {
      listener.ended(run);
    } finally {
      store.endMirror(run, unstored);
      ended.complete(true);
    }
  }

  /** Where an outside learner's answers go. */
  public void replyTo(Replies replies) {
    script = replies;
  }

  @Override
  public void reply(byte[] json, boolean last) {
    Objects.requireNonNull(script).reply(json, last);
  }

  @Override
  public void decline(Text why) {
    Objects.requireNonNull(script).decline(why);
  }

  /** Runs once the conductor can be reached. */
  public void tell(Consumer<RunControl> message) {
    var _ = control.thenAccept(message);
  }

  Pace.State pace(Pace pace) {
    return control.join().pace(pace);
  }

  String liveLearning() {
    return learning;
  }

  /** As JSON; empty unless someone has been watching. */
  byte[] livePolicy() {
    return policy;
  }

  public CompletableFuture<Boolean> whenEnded() {
    return ended.copy();
  }

  Optional<RunRecord> record() {
    return mirror.state() == Future.State.SUCCESS
        ? Optional.of(mirror.join().record())
        : Optional.empty();
  }
}
