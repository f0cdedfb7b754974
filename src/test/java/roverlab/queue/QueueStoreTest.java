package roverlab.queue;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.store.DataFolder;

class QueueStoreTest {
  @Test
  void aChangeBeginsWhileASaveIsWaitingForTheDisk(@TempDir Path folder) throws Exception {
    DataFolder data = new DataFolder(folder);
    QueueStore file = new QueueStore(data, QueueFile::empty, false);

    // A save holds this lock for as long as it writes.
    synchronized (file) {
      CompletableFuture.runAsync(file::beginChange).get(30, TimeUnit.SECONDS);
    }

    file.save();
    assertThat(QueueFile.read(data).complete()).isFalse();
  }
}
