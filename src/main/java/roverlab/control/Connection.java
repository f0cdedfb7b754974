package roverlab.control;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.robot.Clock;
import roverlab.robot.Hardware;
import roverlab.robot.Latch;
import roverlab.robot.SystemClock;
import roverlab.robot.simulated.SimulatedHardware;
import roverlab.robot.wiring.Wiring;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.store.DataFolder;
import roverlab.store.Durable;

/** Which robot the lab has, if any, and the wiring file behind it. Reading never waits. */
public final class Connection implements AutoCloseable {
  /** In the data folder: where the page keeps the wiring when no other file was named. */
  public static final String USUAL_FILE = "robot.json";

  private static final int MOST_RESTARTS = 5;
  private static final Duration BEFORE_RESTART = Duration.ofMillis(500);

  /**
   * How things stand.
   *
   * @param file null when the wiring is kept in memory only
   * @param text the wiring as written, even if it is wrong; empty while there is none
   * @param problem why there is no robot, though there is wiring
   */
  public record State(
      Launch launch,
      @Nullable Path file,
      String text,
      @Nullable Wiring wiring,
      @Nullable Text problem) {
    public Hardware hardware() {
      return launch.hardware();
    }

    State without(@Nullable Text why) {
      return new State(launch, file, text, null, why);
    }
  }

  /** Told of each change, in order. */
  interface Listener extends RobotEvents {
    /** A robot has been connected, latched, or has been disconnected. */
    void changed();

    /** The robot's process has died or frozen, and the motor lines are low. */
    void lost(Text why);
  }

  private final DataFolder data;
  private final Listener listener;
  private volatile State state;
  private volatile @Nullable RobotProcess process;

  /** How things stood before the simulator stood in. */
  private State beforeRehearsal;

  Connection(DataFolder data, Listener listener) {
    this.data = data;
    this.listener = listener;
    state = new State(Launch.pi(data), data.root().resolve(USUAL_FILE), "", null, null);
    beforeRehearsal = state;
  }

  public State state() {
    return state;
  }

  /** The connected robot; refuses when there is none. */
  public RobotControl control() {
    return process().control();
  }

  RobotProcess process() {
    RobotProcess running = process;
    if (running == null) {
      throw new Refusal(Refusal.Kind.CONFLICT, absence());
    }
    return running;
  }

  /** The connected robot's wiring; refuses when there is none. */
  public Wiring wiring() {
    Wiring wiring = state.wiring();
    if (wiring == null) {
      throw new Refusal(Refusal.Kind.CONFLICT, absence());
    }
    return wiring;
  }

  /** Why there is no robot. */
  Text absence() {
    return Objects.requireNonNullElse(
        state.problem(),
        Text.of("This lab has no robot. Pick a kit on the Robot page, or use the simulator."));
  }

  public boolean isConnected() {
    return state.wiring() != null;
  }

  public @Nullable Path file() {
    return state.file();
  }

  public String text() {
    return state.text();
  }

  /**
   * Connects by a wiring file, or waits for the page to write it. A failure is kept to show, too.
   */
  public synchronized void open(Launch launch, Path file) {
    disconnect(new State(launch, file, "", null, null));
    if (Files.exists(file)) {
      try {
        state = new State(launch, file, readable(file), null, null);
        connect(Wiring.read(file), Latch.AT_START);
      } catch (Refusal refusal) {
        state = state.without(refusal.text());
        throw refusal;
      }
    }
  }

  /** The same for pins that exist only in this process's memory. */
  public void open(Hardware hardware, Path file) {
    open(Launch.inThisProcess(hardware), file);
  }

  private static String readable(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(Json.MAX_DOCUMENT_BYTES), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw Refusal.badInput(Text.of("{0} cannot be read: {1}", file, e));
    }
  }

  /** Stands the simulator in for the robot, or for the one rehearsed so far. Nothing is stored. */
  public void simulate(Wiring.Rehearsed rehearsed) {
    simulate(Launch.simulated(), rehearsed);
  }

  /** The same within this process, on the caller's clock. */
  public void simulate(Clock clock, Wiring.Rehearsed rehearsed) {
    simulate(Launch.inThisProcess(new SimulatedHardware(clock)), rehearsed);
  }

  public void simulate(Clock clock) {
    simulate(clock, Wiring.Rehearsed.USUAL);
  }

  private synchronized void simulate(Launch launch, Wiring.Rehearsed rehearsed) {
    String text = SimulatedHardware.wiringText(rehearsed);
    Wiring wiring = Settings.read(Wiring.class, text);
    if (state.hardware().isSimulated()) {
      requireUnused();
    } else if (isConnected()) {
      throw new Refusal(Refusal.Kind.CONFLICT, Text.of("A robot is connected already."));
    } else {
      beforeRehearsal = state;
    }
    disconnect(new State(launch, null, text, null, null));
    connect(wiring, Latch.AT_START);
  }

  /**
   * Checks and stores new wiring, then connects by it, latched. Wrong wiring changes nothing.
   * Wiring whose pins cannot be had is stored all the same, since the fix may take a restart.
   */
  public synchronized void rewire(byte[] content) {
    Wiring wiring = Settings.read(Wiring.class, Json.parse(content));
    String text = new String(content, StandardCharsets.UTF_8);
    requireUnused();
    State old = state;
    if (old.file() != null) {
      store(old.file(), content);
    }
    state = new State(old.launch(), old.file(), text, old.wiring(), null);
    connect(wiring, Latch.AT_START);
  }

  /**
   * Disconnects, and sets the wiring file aside so that the next start has no robot either. A
   * rehearsal just ends, and leaves the lab as it was before.
   */
  synchronized void forget() {
    State old = state;
    if (old.hardware().isSimulated()) {
      requireUnused();
      disconnect(beforeRehearsal);
      return;
    }
    Path file = old.file();
    if (file == null || !Files.exists(file)) {
      throw new Refusal(Refusal.Kind.NOT_FOUND, Text.of("There is no wiring file to remove."));
    }
    requireUnused();
    try {
      Durable.move(file, backupOf(file));
    } catch (IOException e) {
      throw unwritable(file, e);
    }
    disconnect(new State(old.launch(), file, "", null, null));
  }

  private static Path backupOf(Path file) {
    return file.resolveSibling(file.getFileName() + ".before");
  }

  private static Refusal unwritable(Path file, IOException cause) {
    return new Refusal(Refusal.Kind.STORAGE, Text.of("{0} cannot be written: {1}", file, cause));
  }

  private static void store(Path file, byte[] content) {
    try {
      Durable.createFolders(Objects.requireNonNull(file.toAbsolutePath().getParent()));
      if (Files.exists(file)) {
        Durable.replace(backupOf(file), out -> Files.copy(file, out));
      }
      Durable.replace(file, out -> out.write(content));
    } catch (IOException e) {
      throw unwritable(file, e);
    }
  }

  private void requireUnused() {
    Text holder = isConnected() ? control().status().holder() : null;
    if (holder != null) {
      throw new Refusal(Refusal.Kind.CONFLICT, Text.of("The robot is in use: {0}", holder));
    }
  }

  /** Starts the robot's process if there is none. A failure is kept to show, and leaves none. */
  private void connect(Wiring wiring, Text latched) {
    RobotProcess running = process;
    try {
      if (running == null) {
        RobotProcess started = new RobotProcess(state.launch(), data, listener);
        started.whenGone(why -> restart(started, why));
        running = started;
      }
      running.connect(wiring, latched);
    } catch (RuntimeException e) {
      process = running;
      disconnect(
          state.without(
              e instanceof Refusal refusal
                  ? refusal.text()
                  : Text.of("The program failed: {0}", e)));
      throw e;
    }
    process = running;
    state = new State(state.launch(), state.file(), state.text(), wiring, null);
    listener.changed();
  }

  private void restart(RobotProcess lost, Text why) {
    Wiring wiring;
    State waiting;
    synchronized (this) {
      wiring = state.wiring();
      if (process != lost || wiring == null) {
        return;
      }
      listener.lost(why);
      disconnect(state.without(Text.of("{0} It is being started again.", why)));
      waiting = state;
    }
    for (int attempt = 1; attempt <= MOST_RESTARTS; attempt++) {
      new SystemClock().sleep(BEFORE_RESTART.multipliedBy(attempt).toNanos());
      synchronized (this) {
        // Anything else means that the owner has changed the wiring meanwhile, or the lab has
        // closed.
        if (!waiting.equals(state)) {
          return;
        }
        try {
          connect(wiring, why);
          return;
        } catch (Refusal shownOnThePage) {
          waiting = state;
        }
      }
    }
  }

  private void disconnect(State next) {
    RobotProcess running = process;
    if (running != null) {
      // First: once it is forgotten, no stop can reach it.
      running.close();
    }
    state = next;
    process = null;
    listener.changed();
  }

  @Override
  public synchronized void close() {
    disconnect(state.without(null));
  }
}
