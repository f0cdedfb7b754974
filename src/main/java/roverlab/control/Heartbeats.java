package roverlab.control;

import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import roverlab.core.Refusal;
import roverlab.core.Text;

/**
 * A few words of memory that the server and the robot's process share. Unlike a message, a beat
 * cannot block, or wait behind a slow call and so pass for a freeze.
 */
final class Heartbeats {
  private static final VarHandle WORD =
      MethodHandles.byteBufferViewVarHandle(long[].class, ByteOrder.nativeOrder());
  private static final int SERVER = 0;
  private static final int ROBOT = 8;
  private static final int MOVING = 16;
  private static final int BYTES = 24;

  /** In memory, so that no beat waits for an SD card. */
  private static final Path SHARED_MEMORY = Path.of("/dev/shm");

  private final Path file;
  private final ByteBuffer words;

  private Heartbeats(Path file) throws IOException {
    this.file = file;
    try (FileChannel channel = FileChannel.open(file, READ, WRITE)) {
      words = channel.map(FileChannel.MapMode.READ_WRITE, 0, BYTES);
    }
  }

  static Heartbeats create() {
    Path folder =
        Files.isWritable(SHARED_MEMORY)
            ? SHARED_MEMORY
            : Path.of(System.getProperty("java.io.tmpdir"));
    try {
      return new Heartbeats(
          Files.write(Files.createTempFile(folder, "roverlab-", ".beats"), new byte[BYTES]));
    } catch (IOException e) {
      throw new Refusal(Refusal.Kind.STORAGE, Text.of("{0} cannot be written: {1}", folder, e));
    }
  }

  /** Joins those that the server made. The file is then needed no more. */
  static Heartbeats join(Path file) throws IOException {
    Heartbeats joined = new Heartbeats(file);
    joined.unlink();
    return joined;
  }

  Path file() {
    return file;
  }

  void unlink() {
    var _ = file.toFile().delete();
  }

  void beatAsServer() {
    write(SERVER, serverBeats() + 1);
  }

  long serverBeats() {
    return read(SERVER);
  }

  void beatAsRobot() {
    write(ROBOT, robotBeats() + 1);
  }

  long robotBeats() {
    return read(ROBOT);
  }

  void setMoving(boolean moving) {
    write(MOVING, moving ? 1 : 0);
  }

  boolean isMoving() {
    return read(MOVING) != 0;
  }

  private long read(int word) {
    return (long) WORD.getVolatile(words, word);
  }

  private void write(int word, long value) {
    WORD.setVolatile(words, word, value);
  }
}
