package roverlab.outside;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import roverlab.core.Refusal;
import roverlab.core.Shape;
import roverlab.core.Text;
import roverlab.library.TaskNames;
import roverlab.people.Person;
import roverlab.script.Replies;
import roverlab.script.Request;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.store.Place;
import roverlab.worker.RunningJob;

/**
 * One script's conversation: each request gets one answer, before which no other may be sent. A
 * step goes straight to the process that conducts the run; all else is done on the session's
 * thread.
 */
public final class Session implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Session.class);
  private static final Duration LOOK_FOR_PLACING_EVERY = Duration.ofMillis(500);

  /** A stored seed must survive JavaScript, so a larger one keeps only its last digits. */
  private static final double LARGEST_SEED = 9e15;

  private static final BigInteger FIFTEEN_DIGITS = BigInteger.TEN.pow(15);

  private final Scripts.Services lab;
  private final Person by;
  private final boolean local;
  private final Scripts.Outlet out;
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(Thread.ofVirtual().name("script").factory());
  private final AtomicBoolean owed = new AtomicBoolean();
  private final AtomicLong requests = new AtomicLong();

  /** Who owes the answer to the pending request, if that is not the session itself. */
  private final AtomicReference<@Nullable Engagement> forwardedTo = new AtomicReference<>();

  private volatile @Nullable Opened opened;
  private volatile @Nullable Engagement engagement;
  private volatile boolean closed;
  private @Nullable Long nextSeed;

  private record Opened(Opening opening, Shape shape, Request.Manner manner) {}

  Session(Scripts.Services lab, Person by, boolean local, Scripts.Outlet out) {
    this.local = local;
    this.lab = lab;
    this.by = by;
    this.out = out;
  }

  /** From the socket's thread, one message at a time. */
  public void receive(String text) {
    if (owed.getAndSet(true)) {
      out.refuse(
          Refusal.badInput(Text.of("Wait for the answer to one request before sending the next.")));
      return;
    }
    attempt(
        () -> {
          JsonNode message = Json.parse(text);
          switch (message.path("type").asText()) {
            case "step" -> step(message);
            case "open" -> later(() -> open((ObjectNode) message));
            case "reset" -> later(() -> reset(message));
            case "close" -> later(this::finishAndAnswer);
            default ->
                throw Refusal.badField("type", Text.of("must be open, reset, step or close"));
          }
        });
  }

  private void open(ObjectNode message) {
    if (opened != null) {
      throw new Refusal(Refusal.Kind.CONFLICT, Text.of("This socket has its task already."));
    }
    message.remove("type");
    String task = message.path("task").asText();
    if (task.contains("{")) {
      message.set("task", Json.parse(task));
    }
    Opening opening = Settings.read(Opening.class, TaskNames.expand(message, lab.tasks()));
    if (opening.on() == Place.ROBOT) {
      lab.runs().robot().check(opening.task());
    }
    Messages.Opened answer = Messages.Opened.of(opening);
    opened = new Opened(opening, opening.task().shape(), opening.manner(local));
    answer(() -> out.send(answer));
  }

  private Opened requireOpened() {
    Opened now = opened;
    if (now == null) {
      throw new Refusal(Refusal.Kind.CONFLICT, Text.of("Send the message open first."));
    }
    return now;
  }

  private void reset(JsonNode message) {
    Opened now = requireOpened();
    Request request = Request.reset(message, now.manner);
    JsonNode seed = message.path("seed");
    if (seed.isIntegralNumber()) {
      nextSeed =
          Math.abs(seed.asDouble()) <= LARGEST_SEED
              ? seed.asLong()
              : seed.bigIntegerValue().mod(FIFTEEN_DIGITS).longValue();
    } else if (!seed.isMissingNode() && !seed.isNull()) {
      throw Refusal.badField("seed", Text.of("must be a whole number"));
    }
    Engagement current = engagement;
    if (current == null && !request.resetsAll()) {
      throw Refusal.badField("mask", Text.of("cannot leave any out until all have been reset"));
    }
    // New runs would also move the robots that a mask leaves out, so it is told of the end instead.
    if (current == null || seed.isNumber() || (current.ended().isDone() && request.resetsAll())) {
      finish(Text.of("Its script began another run."));
      current = begin(now.opening);
      request = new Request(null, null, now.manner);
    }
    if (!closed) {
      forward(current, request);
    }
  }

  private Engagement begin(Opening opening) {
    Long seed = nextSeed;
    Relay relay = new Relay();
    Engagement begun =
        opening.isArm()
            ? new OutsideArm(lab, opening, seed, by, relay)
            : new SingleRun(lab, opening.run(seed), by);
    nextSeed = seed == null ? null : seed + 1;
    relay.from = begun;
    out.send(new Messages.Stored(opening.isArm() ? "study" : "run", begun.id()));
    try {
      if (begun instanceof SingleRun run) {
        run.awaitTurn(relay, text -> out.send(new Messages.Waiting(text)), () -> closed);
      }
    } catch (Refusal neverRan) {
      begun.ended().complete(neverRan.text());
      throw neverRan;
    } finally {
      engagement = begun;
    }
    var _ = begun.ended().thenAccept(reason -> later(() -> refuseIfUnanswered(begun, reason)));
    if (opening.on() == Place.ROBOT) {
      Thread.startVirtualThread(() -> mentionPlacings(begun));
    }
    return begun;
  }

  /** A new episode, or a robot that has lost its way, waits until a person has put it back. */
  private void mentionPlacings(Engagement run) {
    long mentioned = 0;
    while (!closed && !run.ended().isDone()) {
      long pending = requests.get();
      if (pending != mentioned
          && run.equals(forwardedTo.get())
          && lab.runs().robot().awaitsPlacement()) {
        mentioned = pending;
        out.send(
            new Messages.Waiting(
                Text.of(
                    "Put the robot back at its start, and press “Robot placed” on the run's page.")));
      }
      LockSupport.parkNanos(LOOK_FOR_PLACING_EVERY.toNanos());
    }
  }

  private void step(JsonNode message) {
    Opened now = requireOpened();
    Engagement current = engagement;
    if (current == null) {
      throw new Refusal(Refusal.Kind.CONFLICT, Text.of("Reset before the first step."));
    }
    Request request;
    try {
      request = Request.step(message, now.shape, now.manner);
    } catch (Refusal wrong) {
      if (now.opening.on() != Place.ROBOT) {
        throw wrong;
      }
      later(
          () -> {
            lab.queue().expectOwnStop(current.id());
            lab.runs()
                .halt(current.id(), Text.of("Its script sent a wrong action. {0}", wrong.text()));
            throw wrong;
          });
      return;
    }
    forward(current, request);
  }

  private void forward(Engagement to, Request request) {
    requests.incrementAndGet();
    forwardedTo.set(to);
    if (to.ended().isDone()) {
      refuseIfUnanswered(to, to.ended().join());
    } else {
      to.request(request);
    }
  }

  private void refuseIfUnanswered(Engagement ended, Text reason) {
    if (forwardedTo.compareAndSet(ended, null)) {
      answer(() -> out.refuse(new Refusal(Refusal.Kind.CONFLICT, reason)));
    }
  }

  private void finishAndAnswer() {
    finish(Text.of("Its script closed it."));
    answer(() -> out.send(Map.of("type", "closed")));
  }

  private void finish(Text reason) {
    Engagement current = engagement;
    engagement = null;
    if (current != null && !current.finish(reason)) {
      out.send(new Messages.Stored("dropped", current.id()));
    }
  }

  private void answer(Runnable send) {
    owed.set(false);
    send.run();
  }

  private void later(Runnable work) {
    try {
      thread.execute(() -> attempt(work));
    } catch (RejectedExecutionException over) {
      // The script has gone, and closing has ended its run.
    }
  }

  private void attempt(Runnable work) {
    try {
      work.run();
    } catch (RuntimeException e) {
      if (!(e instanceof Refusal)) {
        LOG.error("A script's request failed", e);
      }
      answer(() -> out.refuse(RunningJob.refusalOf(e)));
    }
  }

  /** The socket has closed: whatever the script was driving stops, and keeps its steps. */
  @Override
  public void close() {
    closed = true;
    later(() -> finish(Text.of("Its script went away.")));
    thread.shutdown();
  }

  /** Passes one engagement's replies on. */
  private final class Relay implements Replies {
    private volatile @Nullable Engagement from;

    @Override
    public void reply(byte[] json, boolean last) {
      Engagement sender = from;
      if (sender == null || !forwardedTo.compareAndSet(sender, null)) {
        return;
      } else if (last) {
        // A script that has seen its run end finds that end stored.
        var _ = sender.ended().thenRun(() -> answer(() -> out.sendJson(json)));
      } else {
        answer(() -> out.sendJson(json));
      }
    }

    @Override
    public void decline(Text why) {
      refuseIfUnanswered(Objects.requireNonNull(from), why);
    }
  }
}
