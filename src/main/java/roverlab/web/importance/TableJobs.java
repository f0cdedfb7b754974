package roverlab.web.importance;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.store.History;
import roverlab.table.TableImportance;
import roverlab.table.TableOptions;
import roverlab.worker.Job;
import roverlab.worker.Work;

/** What the worker does with a table. Each job's file is the caller's, to make and to delete. */
final class TableJobs {
  private TableJobs() {}

  record Columns(String file, String encoding) implements Job<Boolean> {
    @Override
    public Boolean run(Work work) throws IOException {
      var columns = TableImportance.columns(Path.of(file), encoding, work::checkpoint);
      work.output().write(Json.MAPPER.writeValueAsBytes(columns));
      return true;
    }
  }

  record OfUpload(String file, JsonNode options, Reply reply) implements Job<Boolean> {
    @Override
    public Boolean run(Work work) throws IOException {
      TableOptions read = Settings.read(TableOptions.class, options);
      reply.write(TableImportance.of(Path.of(file), read, work::checkpoint), work.output());
      return true;
    }
  }

  /** The same as for the run's history CSV, which it writes to the file. */
  record OfRun(String file, String run, Reply reply) implements Job<Boolean> {
    @Override
    public Boolean run(Work work) throws IOException {
      try (OutputStream csv = Scratch.leavingRoom(Path.of(file), work.data(), work::checkpoint)) {
        History.writeCsv(work.store(), work.store().get(run), csv);
      }
      TableOptions inTime = TableOptions.typed("reward", List.of(), null, null, "time");
      return new OfUpload(file, Settings.write(inTime), reply).run(work);
    }
  }
}
