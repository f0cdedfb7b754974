package roverlab.run;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.people.Person;
import roverlab.settings.Settings;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.store.RunWriter;
import roverlab.worker.Job;
import roverlab.worker.Work;

/** The job of one simulated run: checks the request, stores the run, and takes it to its end. */
public record SimulatedRun(JsonNode request, RunSetup.@Nullable Membership rerunOf)
    implements Job<Boolean> {
  /** The runs that studies are making in this process, which have no job of their own to cancel. */
  private static final Map<String, LiveRun> OF_STUDIES = new ConcurrentHashMap<>();

  @Override
  public Boolean run(Work work) {
    RunRequest asked = Settings.read(RunRequest.class, request);
    try (var _ = work.bookSoon(bytesNeeded(asked))) {
      Host host = new Host(work, asked, work.person(), null, rerunOf);
      LiveRun run = new LiveRun(host.writer, host, work.events(RunEvents.class));
      work.serve(RunControl.class, run);
      run.run();
      return true;
    }
  }

  private static long bytesNeeded(RunRequest request) {
    return Trial.bytesNeeded(request.task(), request.learner(), request.from() != null);
  }

  /** Runs one within another job, on the caller's thread. Viewers follow it through its file. */
  public static RunRecord conductHere(
      Work work, RunRequest request, Person by, RunSetup.@Nullable Membership study) {
    Host host = new Host(work, request.withoutScript(), by, study, null);
    String id = host.writer.record().id();
    LiveRun run = new LiveRun(host.writer, host, new Unheard());
    OF_STUDIES.put(id, run);
    try {
      return run.run();
    } finally {
      OF_STUDIES.remove(id);
    }
  }

  /** Stores a run of a study for the caller to take step by step. */
  public static LiveRun openHere(Work work, RunRequest request, RunSetup.Membership study) {
    Host host = new Host(work, request, work.person(), study, null);
    LiveRun run = new LiveRun(host.writer, host, new Unheard());
    run.open();
    return run;
  }

  /** Stops a run of {@link #conductHere}, and waits for its end; false if there is none. */
  record Halt(String id, Text reason) implements Job<Boolean> {
    @Override
    public Boolean run(Work work) throws InterruptedException {
      LiveRun run = OF_STUDIES.get(id);
      if (run != null) {
        run.halt(RunEnded.stopped(reason));
      }
      while (OF_STUDIES.containsKey(id)) {
        work.checkpoint();
        Thread.sleep(5);
      }
      return run != null;
    }
  }

  /** Packs the steps of a long run whose stop could not wait for that. */
  record Pack(String id) implements Job<Boolean> {
    @Override
    public Boolean run(Work work) {
      work.store().folder(id).packSteps(work::checkpoint);
      return true;
    }
  }

  private static final class Host implements RunHost {
    private final Work work;
    private final RunWriter writer;
    private final Work.Held held;
    private @Nullable Trial trial;

    Host(
        Work work,
        RunRequest request,
        Person by,
        RunSetup.@Nullable Membership study,
        RunSetup.@Nullable Membership rerunOf) {
      work.requireRoom(0);
      RunDraft draft = RunDraft.of(work, request, "simulator", by, study, rerunOf);
      this.work = work;
      trial = draft.simulated();
      writer = draft.createIn(work.store());
      held = work.hold(trial);
    }

    @Override
    public Trial trial() {
      return Objects.requireNonNull(trial);
    }

    @Override
    public void checkpoint() {
      work.checkpoint();
    }

    @Override
    public void idle(Runnable wait) {
      work.idle(wait);
    }

    @Override
    public void stored(int bytes) {
      work.stored(bytes);
    }

    @Override
    public void ended(Path folder) {
      work.storedFolder(folder);
    }

    @Override
    public void release() {
      trial = null;
      held.close();
    }
  }

  private static final class Unheard implements RunEvents {
    @Override
    public void started(RunRecord run) {}

    @Override
    public void steps(long after, long last, long offset, byte[] lines) {}

    @Override
    public void policy(byte[] view) {}

    @Override
    public void reply(byte[] json, boolean last) {}

    @Override
    public void decline(Text why) {}

    @Override
    public void ended(@Nullable RunRecord unstored) {}
  }
}
