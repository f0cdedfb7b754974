package roverlab.web.importance;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.lab.Lab;
import roverlab.people.Role;
import roverlab.settings.Settings;
import roverlab.store.RunRecord;
import roverlab.table.Notation;
import roverlab.table.RowOrder;
import roverlab.table.TableImportance;
import roverlab.table.TableOptions;
import roverlab.web.http.Call;
import roverlab.web.http.Route;
import roverlab.web.http.Routes;
import roverlab.worker.Job;

/**
 * Sensor importance of an uploaded table or a stored run, as JSON and as a page. Nothing is kept.
 */
public final class ImportanceRoutes implements Routes.Group {
  private static final long LARGEST_UPLOAD_BYTES = 256L << 20;

  /** Enough of a file to hold its header. */
  private static final int HEAD_BYTES = 1 << 20;

  /** For each person. A table takes room on the disk, and up to 50 MB of the worker's memory. */
  private static final int TABLES_AT_ONCE = 2;

  private static final String ENCODING_HELP = "Such as windows-1252; UTF-8 by default.";

  /** Readies a scratch file, and gives the job that reads it. */
  private interface Preparation {
    Job<Boolean> of(Scratch scratch) throws IOException;
  }

  private final Lab lab;
  private final Map<String, Integer> tablesByAccount = new ConcurrentHashMap<>();

  public ImportanceRoutes(Lab lab) {
    this.lab = lab;
    Scratch.removeAll(lab.data());
  }

  @Override
  public void declare(Routes routes) {
    routes
        .post(
            "/api/importance",
            Role.OPERATOR,
            "Says which columns of a table matter to its reward",
            call -> ofUpload(call, Reply.json(call)))
        .query("reward", String.class, "The column that the others should explain. Required.")
        .query("ignore", String.class, "A column to leave out. May be repeated.")
        .query("encoding", String.class, ENCODING_HELP)
        .query("decimal", Notation.class, "The decimal mark, if every number reads both ways.")
        .query(
            "order",
            RowOrder.class,
            "What the order of the rows means; time, unless they look sorted.")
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
        call -> ofUpload(call, Reply.page(call)));
    routes
        .get(
            "/api/runs/{id}/importance",
            Role.VIEWER,
            "Says which sensors mattered to an ended run's reward",
            call -> ofRun(call, Reply.json(call)))
        .replies(TableImportance.class);
    routes.get(
        "/runs/{id}/importance",
        Role.VIEWER,
        "The importance of a run's sensors",
        call -> call.render("importance/run.jte", Map.of("run", lab.store().get(call.path("id")))));
    routes.get(
        "/runs/{id}/importance/result",
        Role.VIEWER,
        "The charts of that page",
        call -> ofRun(call, Reply.page(call)));
  }

  private void columns(Call call) throws IOException {
    String encoding = Objects.requireNonNullElse(call.query("encoding"), "UTF-8");
    InputStream table = call.upload(LARGEST_UPLOAD_BYTES);
    try (Scratch scratch = Scratch.in(lab.data())) {
      scratch.fill(table, HEAD_BYTES);
      lab.workers().stream(
          call.person(), new TableJobs.Columns(scratch.name(), encoding), call.stream(Route.JSON));
    }
  }

  private void ofUpload(Call call, Reply reply) throws IOException {
    InputStream table = call.upload(LARGEST_UPLOAD_BYTES);
    try {
      TableOptions options =
          TableOptions.typed(
              call.query("reward"),
              call.queries().getOrDefault("ignore", List.of()),
              call.query("encoding"),
              call.query("decimal"),
              call.query("order"));
      answer(
          call,
          reply,
          scratch -> {
            scratch.fill(table, Long.MAX_VALUE);
            return new TableJobs.OfUpload(scratch.name(), Settings.write(options), reply);
          });
    } catch (Refusal refusal) {
      // A client that is still sending would see a broken connection, not the cause.
      table.transferTo(OutputStream.nullOutputStream());
      throw refusal;
    }
  }

  private void ofRun(Call call, Reply reply) throws IOException {
    RunRecord run = lab.store().get(call.path("id"));
    if (!run.status().hasEnded()) {
      throw new Refusal(
          Refusal.Kind.CONFLICT, Text.of("A run's steps can be analysed once it has ended."));
    } else if (lab.store().stepsSoFar(run) == 0) {
      throw new Refusal(Refusal.Kind.CONFLICT, Text.of("This run has no steps to analyse."));
    }
    answer(call, reply, scratch -> new TableJobs.OfRun(scratch.name(), run.id(), reply));
  }

  private void answer(Call call, Reply reply, Preparation preparation) throws IOException {
    String account = call.person().account();
    try {
      if (tablesByAccount.merge(account, 1, Integer::sum) > TABLES_AT_ONCE) {
        throw new Refusal(
            Refusal.Kind.TOO_MANY,
            Text.of(
                "The lab is working on {0} other tables for you. Try again in a moment.",
                TABLES_AT_ONCE));
      }
      try (Scratch scratch = Scratch.in(lab.data())) {
        Job<Boolean> job = preparation.of(scratch);
        lab.workers().stream(call.person(), job, call.stream(reply.mediaType()));
      }
    } finally {
      tablesByAccount.computeIfPresent(account, (_, count) -> count == 1 ? null : count - 1);
    }
  }
}
