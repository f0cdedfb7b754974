package roverlab.queue;

import java.io.IOException;
import java.util.function.Function;
import roverlab.store.DataFolder;

/** Keeps {@code queue.json} such that a kill at any moment strands no run. */
final class QueueStore {
  private final DataFolder data;
  private final Function<Boolean, QueueFile> content;
  private boolean unreadable;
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
      content.apply(changing == 0).write(data);
    } catch (IOException e) {
      throw data.unwritable(e);
    }
  }

  /**
   * From now until {@link #endChange}, runs may read as queued that the list lacks. Saved as such,
   * the file makes the next start look for them.
   */
  synchronized void beginChange() {
    changing++;
  }

  synchronized void endChange() {
    changing--;
  }
}
