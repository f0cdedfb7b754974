package roverlab.queue;

import java.io.IOException;
import java.util.function.Function;
import roverlab.store.DataFolder;

/** Keeps {@code queue.json} such that a kill at any moment strands no run. */
final class QueueStore {
  private final DataFolder data;
  private final Function<Boolean, QueueFile> content;
  private boolean unreadable;

  /** Never held while writing: a leaver's run is stopped only after {@link #beginChange}. */
  private final Object counting = new Object();

  private int changing;

  /**
   * Writes nothing yet.
   *
   * @param content the queue as it stands, given whether that names every queued run
   * @param unreadable whether the present file must be kept under another name
   */
  QueueStore(DataFolder data, Function<Boolean, QueueFile> content, boolean unreadable) {
    this.data = data;
    this.content = content;
    this.unreadable = unreadable;
  }

  synchronized void save() {
    try {
      if (unreadable) {
        QueueFile.setAside(data);
        unreadable = false;
      }
      current().write(data);
    } catch (IOException e) {
      throw data.unwritable(e);
    }
  }

  private QueueFile current() {
    synchronized (counting) {
      return content.apply(changing == 0);
    }
  }

  /**
   * From now until {@link #endChange}, runs may read as queued that the list lacks. Saved as such,
   * the file makes the next start look for them.
   */
  void beginChange() {
    synchronized (counting) {
      changing++;
    }
  }

  void endChange() {
    synchronized (counting) {
      changing--;
    }
  }
}
