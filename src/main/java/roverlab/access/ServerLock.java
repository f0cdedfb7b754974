package roverlab.access;

import java.io.Closeable;
import java.io.IOException;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.store.DataFolder;
import roverlab.store.WriterLock;

/**
 * Keeps a second server off a data folder: both would work through its queue and drive its robot.
 */
public final class ServerLock {
  private ServerLock() {}

  /** A read-only folder cannot be locked, and need not be: it is served for its downloads. */
  public static Closeable take(DataFolder data) {
    AccessFolder folder = new AccessFolder(data);
    try {
      folder.create();
      WriterLock lock = WriterLock.tryAcquire(folder.path());
      if (lock != null) {
        return lock;
      }
    } catch (IOException e) {
      if (!data.runs().toFile().isDirectory()) {
        throw data.unwritable(e);
      } else if (!heldByAnother(folder)) {
        return () -> {};
      }
    }
    throw new Refusal(
        Refusal.Kind.CONFLICT,
        Text.of(
            "Another roverlab is already serving {0}, at {1}. Run roverlab link to sign in to it, or choose another folder with --data.",
            data.root(), Address.lastUsed(data).forOwner()));
  }

  private static boolean heldByAnother(AccessFolder folder) {
    try {
      return WriterLock.isHeld(folder.path());
    } catch (IOException e) {
      throw folder.data().unwritable(e);
    }
  }
}
