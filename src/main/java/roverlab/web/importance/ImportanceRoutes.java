package roverlab.web.importance;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.people.Role;
import roverlab.store.DataFolder;
import roverlab.table.Notation;
import roverlab.table.TableImportance;
import roverlab.table.TableOptions;
import roverlab.web.http.Call;
import roverlab.web.http.Routes;

/** Sensor importance of an uploaded table, as JSON and as a page. Nothing of it is kept. */
public final class ImportanceRoutes implements Routes.Group {
  private static final long LARGEST_UPLOAD_BYTES = 256L << 20;
  private static final int BYTES_BETWEEN_CHECKS = 1 << 20;

  /** A wide table takes some 30 MB to fit, and a Pi has a robot to drive. */
  private static final int TABLES_AT_ONCE = 2;

  private static final String ENCODING_HELP = "Such as windows-1252; UTF-8 by default.";

  private final DataFolder data;
  private final Semaphore turns = new Semaphore(TABLES_AT_ONCE);

  public ImportanceRoutes(DataFolder data) {
    this.data = data;
  }

  @Override
  public void declare(Routes routes) {
    routes
        .post(
            "/api/importance",
            Role.OPERATOR,
            "Says which columns of a table matter to its reward",
            call -> call.json(analyse(call)))
        .query("reward", String.class, "The column that the others should explain. Required.")
        .query("ignore", String.class, "A column to leave out. May be repeated.")
        .query("encoding", String.class, ENCODING_HELP)
        .query("decimal", Notation.class, "The decimal mark, if every number reads both ways.")
        .takesFile("text/csv")
        .replies(TableImportance.class);
    routes
        .post(
            "/api/importance/columns",
            Role.OPERATOR,
            "Finds the column names in the start of a table",
            this::columns)
        .query("encoding", String.class, ENCODING_HELP)
        .takesFile("text/csv")
        .replies(TableImportance.Columns.class);
    routes.get(
        "/importance",
        Role.VIEWER,
        "The upload form",
        call -> call.render("importance/page.jte", Map.of("largestBytes", LARGEST_UPLOAD_BYTES)));
    routes.post(
        "/importance",
        Role.OPERATOR,
        "The charts of an uploaded table",
        call -> call.render("importance/result.jte", Map.of("result", analyse(call))));
  }

  private void columns(Call call) throws IOException {
    String encoding = Objects.requireNonNullElse(call.query("encoding"), "UTF-8");
    call.json(TableImportance.columns(call.upload(LARGEST_UPLOAD_BYTES), encoding));
  }

  private TableImportance analyse(Call call) throws IOException {
    InputStream table = call.upload(LARGEST_UPLOAD_BYTES);
    try {
      return analyse(call, table);
    } catch (Refusal refusal) {
      // A client that is still sending would see a broken connection, not the cause.
      table.transferTo(OutputStream.nullOutputStream());
      throw refusal;
    }
  }

  private TableImportance analyse(Call call, InputStream table) throws IOException {
    TableOptions options =
        TableOptions.typed(
            call.query("reward"),
            call.queries().getOrDefault("ignore", List.of()),
            call.query("encoding"),
            call.query("decimal"));
    if (!turns.tryAcquire()) {
      throw new Refusal(
          Refusal.Kind.TOO_MANY,
          Text.of(
              "The lab is working on {0} other tables. Try again in a moment.", TABLES_AT_ONCE));
    }
    try {
      return TableImportance.of(leavingRoom(table), data.root(), options);
    } finally {
      turns.release();
    }
  }

  /** An upload must not take the room that runs are being recorded in. */
  private InputStream leavingRoom(InputStream upload) {
    return new FilterInputStream(upload) {
      private long unchecked = BYTES_BETWEEN_CHECKS;

      @Override
      public int read(byte[] into, int offset, int length) throws IOException {
        unchecked += length;
        if (unchecked >= BYTES_BETWEEN_CHECKS) {
          unchecked = 0;
          data.requireRoom(DataFolder.BYTES_TO_START);
        }
        return super.read(into, offset, length);
      }
    };
  }
}
