package roverlab.study;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.people.Departure;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.queue.RobotQueue;
import roverlab.run.RunRequest;
import roverlab.run.Runs;
import roverlab.script.Replies;
import roverlab.script.Requests;
import roverlab.settings.Settings;
import roverlab.store.Ids;
import roverlab.store.Place;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.store.RunStore;
import roverlab.store.Status;
import roverlab.study.archive.Study;
import roverlab.study.archive.StudyRecord;
import roverlab.study.archive.StudyStore;
import roverlab.study.archive.StudyWriter;
import roverlab.study.plan.Estimate;
import roverlab.study.plan.Plan;
import roverlab.worker.Job;
import roverlab.worker.Workers;

/**
 * Starts, cancels, resumes and deletes a lab's studies. It reads only their records: whatever grows
 * with a study is the worker's to do.
 */
public final class Studies implements AutoCloseable {
  public static final int MAX_UNENDED = 40;
  public static final int MAX_UNENDED_PER_OPERATOR = 2;

  private static final int UPLOAD_CHUNK_BYTES = 1 << 16;

  /**
   * Studies, newest first.
   *
   * @param next what to pass as {@code after} for more
   * @param problems what is in the studies' folder but cannot be opened
   */
  public record Page(List<StudyRecord> studies, @Nullable String next, List<Text> problems) {}

  private final RunStore runStore;
  private final Workers workers;
  private final Runs runs;
  private final RobotQueue queue;
  private final StudyStore store;
  private final Simulations simulations;
  private final RobotStudies onRobot;

  public Studies(RunStore runStore, Workers workers, Runs runs, RobotQueue queue) {
    this.runStore = runStore;
    this.workers = workers;
    this.runs = runs;
    this.queue = queue;
    store = new StudyStore(runStore.data());
    simulations = new Simulations(workers, runStore::noteAdded);
    onRobot = new RobotStudies(store, workers, runs, queue);
  }

  /**
   * Refuses a plan for every reason that starting it would, but for the lab being busy or having no
   * fit robot.
   */
  public Estimate estimate(JsonNode plan, Person by) {
    return workers.run(by, new StudyJobs.Cost(plan));
  }

  /** Starts it in the simulator or queues it for the robot; a refusal leaves nothing stored. */
  public StudyRecord start(JsonNode plan, Person by) {
    return Settings.read(Plan.class, plan).on() == Place.ROBOT
        ? record(onRobot.start(plan, by))
        : simulations.start(null, new StudyJobs.Start(plan), by);
  }

  /** A study whose job takes a script's requests; {@code stop} waits for its end. */
  public record Scripted(
      String id, Requests requests, CompletableFuture<Boolean> ended, Consumer<Text> stop) {}

  /** Starts a job that serves {@link Requests}, and tells {@link StudyJobs.ScriptEvents}. */
  public Scripted startScripted(Job<StudyRecord> job, Person by, Replies replies) {
    return simulations.startScripted(job, by, replies);
  }

  /**
   * Runs what is missing, where the study ran before.
   *
   * @param repeats how many each arm is to have in all; null for as many as were planned
   */
  public StudyRecord resume(String id, @Nullable Integer repeats, Person by) {
    StudyRecord study = requireManager(id, by);
    if (!study.status().hasEnded()) {
      throw StudyWriter.underWay(id);
    }
    return study.on() == Place.ROBOT
        ? record(onRobot.resume(id, repeats, by))
        : simulations.start(id, new StudyJobs.Resume(id, repeats), by);
  }

  /**
   * The record as it truly stands: a simulated study whose writer has died is interrupted. Call it
   * before any job that reads the study.
   */
  public StudyRecord record(String id) {
    StudyRecord study = store.folder(id).readRecord();
    if (study.on() == Place.ROBOT) {
      onRobot.catchUp(id);
      return store.folder(id).readRecord();
    } else if (study.status().hasEnded()) {
      simulations.awaitReturn(id, () -> store.folder(id).readRecord().status().hasEnded());
    } else if (!simulations.has(id) && !store.isBeingWritten(id)) {
      return workers.run(Person.OWNER, new StudyJobs.Settle(id));
    }
    return study;
  }

  /** The record with its runs counted, and its progress. */
  public StudyJobs.Standing standing(String id, Person by) {
    StudyRecord study = record(id);
    Integer done =
        study.done() == null && study.status() == Status.FINISHED
            ? Integer.valueOf(study.planned())
            : study.done();
    return study.status().hasEnded() && done != null
        ? new StudyJobs.Standing(
            study.counting(done, study.planned()), new Study.Progress(done, study.planned(), null))
        : workers.run(by, new StudyJobs.Look(id));
  }

  public boolean has(String id) {
    return store.has(id);
  }

  /** As it was asked for, with its lists. */
  public Plan plan(String id) {
    return store.folder(id).readPlan();
  }

  public long planBytes(String id) {
    return store.folder(id).planBytes();
  }

  public Page page(@Nullable String after, int limit, Person by) {
    Ids.Listing listing = store.list();
    List<String> ids =
        listing.ids().stream()
            .filter(id -> after == null || Ids.NEWEST_FIRST.compare(id, after) > 0)
            .toList();
    List<StudyRecord> studies = new ArrayList<>();
    List<Text> problems = new ArrayList<>();
    listing.foreign().stream()
        .limit(after == null ? limit : 0)
        .forEach(
            name ->
                problems.add(
                    Text.of("{0} is not a study, and was left as it is.", "studies/" + name)));
    for (String id : ids.subList(0, Math.min(limit, ids.size()))) {
      try {
        studies.add(standing(id, by).record());
      } catch (Refusal refusal) {
        problems.add(refusal.text());
      }
    }
    return new Page(studies, ids.size() > limit ? ids.get(limit - 1) : null, problems);
  }

  /** Keeps the runs that have finished. A study that has already ended is returned as it is. */
  public StudyRecord cancel(String id, Person by) {
    StudyRecord study = requireManager(id, by);
    if (study.on() == Place.ROBOT) {
      onRobot.cancel(id);
    } else if (simulations.has(id)) {
      simulations.cancel(id, Text.of("Cancelled by {0}.", by.label()));
    } else if (!record(id).status().hasEnded()) {
      throw new Refusal(
          Refusal.Kind.CONFLICT,
          Text.of("Study {0} belongs to a command in a terminal. Stop it there.", id));
    }
    return record(id);
  }

  /** Cancels the simulated studies of people who have left. The queue sees to the robot's. */
  public void left(Departure departure) {
    simulations.left(departure);
  }

  public StudyRecord rename(String id, String name, Person by) {
    requireManager(id, by);
    if (name.isBlank()) {
      throw Refusal.badField("name", Text.of("must not be empty"));
    }
    return workers.run(by, new StudyJobs.Rename(id, name.strip()));
  }

  /** Makes one of its runs again in the simulator, with every step kept, as a run of its own. */
  public RunRecord rerun(String id, int arm, int repeat, Person by) {
    if (record(id).on() == Place.ROBOT) {
      throw new Refusal(
          Refusal.Kind.CONFLICT,
          Text.of("This study ran on the robot. Rerun one of its runs from that run's page."));
    }
    JsonNode request = workers.run(by, new StudyJobs.Request(id, arm, repeat));
    return runs.start(
        Settings.read(RunRequest.class, request), by, new RunSetup.Membership(id, arm, repeat));
  }

  /** A zip that is refused leaves nothing behind. */
  public StudyRecord importZip(InputStream zip, Person by) {
    StudyJobs.Upload upload =
        () -> {
          try {
            return zip.readNBytes(UPLOAD_CHUNK_BYTES);
          } catch (IOException cut) {
            throw Refusal.badInput(Text.of("The zip is damaged or cut short."));
          }
        };
    String id = workers.start(by, new StudyJobs.Import(), StudyJobs.Upload.class, upload).await();
    runStore.noteAdded();
    return record(id);
  }

  /** Deletes its runs too. The owner may also delete a study that is too damaged to open. */
  public void delete(String id, Person by) {
    try {
      if (!requireManager(id, by).status().hasEnded() || simulations.has(id)) {
        throw new Refusal(
            Refusal.Kind.CONFLICT, Text.of("Cancel study {0} before deleting it.", id));
      }
    } catch (Refusal refusal) {
      if (refusal.kind() != Refusal.Kind.DAMAGED || by.role() != Role.OWNER) {
        throw refusal;
      }
      queue.cancel(id);
    }
    onRobot.delete(id, () -> workers.run(by, new StudyJobs.Delete(id)));
    runStore.noteAdded();
  }

  private StudyRecord requireManager(String id, Person by) {
    StudyRecord study = record(id);
    if (!by.mayManage(study.owner().id())) {
      throw new Refusal(
          Refusal.Kind.FORBIDDEN,
          Text.of(
              "Only {0}, who started this study, or the owner may do that.",
              Person.label(study.owner())));
    }
    return study;
  }

  /** Stops the simulated studies, and waits for each end to be stored. */
  @Override
  public void close() {
    simulations.close();
    onRobot.close();
  }
}
