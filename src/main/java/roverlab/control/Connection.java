package roverlab.control;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.robot.Clock;
import roverlab.robot.Hardware;
import roverlab.robot.pi.PiHardware;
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

  /**
   * How things stand.
   *
   * @param file null when the wiring is kept in memory only
   * @param text the wiring as written, even if it is wrong; empty while there is none
   * @param problem why there is no robot, though there is wiring
   */
  public record State(
      Hardware hardware,
      @Nullable Path file,
      String text,
      @Nullable Wiring wiring,
      @Nullable Text problem) {}

  private final Consumer<RunEnded> onTrip;
  private final Runnable onConnected;
  private volatile State state;
  private @Nullable State beforeRehearsal;
  private volatile @Nullable LocalRobot robot;

  Connection(DataFolder data, Consumer<RunEnded> onTrip, Runnable onConnected) {
    this.onTrip = onTrip;
    this.onConnected = onConnected;
    state = new State(new PiHardware(data), data.root().resolve(USUAL_FILE), "", null, null);
  }

  public State state() {
    return state;
  }

  /** The connected robot; refuses when there is none. */
  public RobotControl control() {
    return local();
  }

  LocalRobot local() {
    wiring();
    return Objects.requireNonNull(robot);
  }

  /** The connected robot's wiring; refuses when there is none. */
  public Wiring wiring() {
    State now = state;
    if (now.wiring() == null) {
      throw new Refusal(
          Refusal.Kind.CONFLICT,
          Objects.requireNonNullElse(
              now.problem(),
              Text.of(
                  "This lab has no robot. Pick a kit on the Robot page, or use the simulator.")));
    }
    return now.wiring();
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
  public synchronized void open(Hardware hardware, Path file) {
    disconnect(new State(hardware, file, "", null, null));
    if (Files.exists(file)) {
      try {
        state = new State(hardware, file, readable(file), null, null);
        connect(Wiring.read(file));
      } catch (Refusal refusal) {
        state = new State(hardware, file, state.text(), null, refusal.text());
        throw refusal;
      }
    }
  }

  private static String readable(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(Json.MAX_DOCUMENT_BYTES), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw Refusal.badInput(Text.of("{0} cannot be read: {1}", file, e));
    }
  }

  public void simulate(Clock clock) {
    simulate(clock, Wiring.Rehearsed.USUAL);
  }

  /** Stands the simulator in for the robot, or for the one rehearsed so far. Nothing is stored. */
  public synchronized void simulate(Clock clock, Wiring.Rehearsed rehearsed) {
    if (state.hardware().isSimulated()) {
      requireUnused();
    } else if (isConnected()) {
      throw new Refusal(Refusal.Kind.CONFLICT, Text.of("A robot is connected already."));
    } else {
      beforeRehearsal = state;
    }
    String text = SimulatedHardware.wiringText(rehearsed);
    disconnect(new State(new SimulatedHardware(clock), null, text, null, null));
    connect(Settings.read(Wiring.class, text));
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
    disconnect(new State(old.hardware(), old.file(), text, null, null));
    try {
      connect(wiring);
    } catch (Refusal refusal) {
      state = new State(old.hardware(), old.file(), text, null, refusal.text());
      throw refusal;
    }
  }

  /**
   * Disconnects, and sets the wiring file aside so that the next start has no robot either. A
   * rehearsal just ends, and leaves the lab as it was before.
   */
  synchronized void forget() {
    State old = state;
    if (old.hardware().isSimulated() && beforeRehearsal != null) {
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
    disconnect(new State(old.hardware(), file, "", null, null));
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

  private void connect(Wiring wiring) {
    State now = state;
    LocalRobot local = new LocalRobot(now.hardware(), onTrip);
    local.connect(Settings.write(wiring).toString());
    robot = local;
    state = new State(now.hardware(), now.file(), now.text(), wiring, null);
    onConnected.run();
  }

  private void disconnect(State next) {
    if (robot != null) {
      robot.disconnect();
    }
    state = next;
  }

  @Override
  public synchronized void close() {
    State old = state;
    disconnect(new State(old.hardware(), old.file(), old.text(), null, null));
  }
}
