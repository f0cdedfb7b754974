package roverlab.faults;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A real 32 MB file system in a mount namespace of its own, which goes when the test ends. */
final class SmallDisk implements AutoCloseable {
  private final Process shell;
  private final Path root;

  private SmallDisk(Path scratch, String namespaces, String mount, String needs)
      throws IOException {
    Path point = Files.createDirectory(scratch.resolve("disk"));
    shell =
        new ProcessBuilder("unshare", namespaces, "sh")
            .directory(scratch.toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    root = Path.of("/proc/" + shell.pid() + "/root" + point.toRealPath());
    boolean mounted = run(mount);
    if (!mounted) {
      close();
    }
    assumeTrue(mounted, "Skipped: mounting a test disk needs " + needs);
  }

  static SmallDisk inMemory(Path scratch) throws IOException {
    return new SmallDisk(scratch, "-rm", "mount -t tmpfs -o size=32m test disk", "user namespaces");
  }

  /** Like a Pi's SD card, it turns read-only at the first error. */
  static SmallDisk ext4(Path scratch) throws IOException {
    return new SmallDisk(
        scratch,
        "-m",
        "truncate -s 32M image && mkfs.ext4 -q image && mount -o loop,errors=remount-ro image disk",
        "root and a loop device");
  }

  Path data() {
    return root.resolve("data");
  }

  /** Takes every byte that is left. */
  void fill() {
    byte[] block = new byte[4096];
    try (OutputStream out = Files.newOutputStream(root.resolve("filler"))) {
      while (true) {
        out.write(block);
      }
    } catch (IOException full) {
      if (!full.getMessage().contains("No space")) {
        throw new AssertionError(full);
      }
    }
  }

  void free() throws IOException {
    Files.delete(root.resolve("filler"));
  }

  void fail() {
    if (!run("echo test >/sys/fs/ext4/$(basename $(findmnt -no SOURCE disk))/trigger_fs_error")) {
      throw new AssertionError("The file system did not take the error");
    }
  }

  private boolean run(String command) {
    try {
      shell.outputWriter().write(command + "; echo $?\n");
      shell.outputWriter().flush();
      return "0".equals(shell.inputReader().readLine());
    } catch (IOException refusedByUnshare) {
      return false;
    }
  }

  @Override
  public void close() {
    shell.destroyForcibly().onExit().join();
  }
}
