package roverlab.study;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.library.TaskLibrary;
import roverlab.library.TaskNames;
import roverlab.script.Replies;
import roverlab.settings.Settings;
import roverlab.store.Place;
import roverlab.store.Status;
import roverlab.study.archive.Members;
import roverlab.study.archive.Study;
import roverlab.study.archive.StudyImport;
import roverlab.study.archive.StudyRecord;
import roverlab.study.archive.StudyStore;
import roverlab.study.archive.StudyWriter;
import roverlab.study.conduct.Resumption;
import roverlab.study.conduct.RobotStudy;
import roverlab.study.conduct.Simulation;
import roverlab.study.conduct.Sweep;
import roverlab.study.plan.Design;
import roverlab.study.plan.Estimate;
import roverlab.worker.Job;
import roverlab.worker.Work;

/** What a lab's server has the worker do for its studies. */
public final class StudyJobs {
  private StudyJobs() {}

  /** Hears that a study is stored as running. */
  public interface Beginning {
    void begun(StudyRecord study);
  }

  /** The same, from a study whose runs a script drives, and the answers for that script. */
  public interface ScriptEvents extends Beginning, Replies {}

  /** Gives an upload to the job that takes it in. */
  public interface Upload {
    /** Empty at the end. */
    byte[] next();
  }

  /** A study's record and progress, of one moment. */
  public record Standing(StudyRecord record, Study.Progress progress) {}

  /** The numbers of the runs that a study lacks. */
  public record Missing(List<Integer> numbers) {}

  public record Cost(JsonNode plan) implements Job<Estimate> {
    @Override
    public Estimate run(Work work) {
      return Estimate.of(work, designOf(work, plan));
    }
  }

  /** Stores a new study, and simulates it unless it is for the robot. */
  public record Start(JsonNode plan) implements Job<StudyRecord> {
    @Override
    public StudyRecord run(Work work) {
      Design design = designOf(work, plan);
      Estimate.of(work, design);
      try (StudyWriter writer = StudyWriter.create(work, design)) {
        return simulate(work, writer);
      } catch (IOException e) {
        throw work.data().unwritable(e);
      }
    }
  }

  /** Makes ready what a study lacks, and simulates that unless it is for the robot. */
  public record Resume(String id, @Nullable Integer repeats) implements Job<StudyRecord> {
    @Override
    public StudyRecord run(Work work) {
      try (StudyWriter writer = StudyWriter.open(work, id)) {
        Resumption.prepare(work, writer, repeats);
        return simulate(work, writer);
      } catch (IOException e) {
        throw work.data().unwritable(e);
      }
    }
  }

  public record FindMissing(String id) implements Job<Missing> {
    @Override
    public Missing run(Work work) {
      return new Missing(Arrays.stream(StudyStore.open(work, id).missing()).boxed().toList());
    }
  }

  public record Settle(String id) implements Job<StudyRecord> {
    @Override
    public StudyRecord run(Work work) {
      try (StudyWriter writer = StudyWriter.open(work, id)) {
        Resumption.settle(work, writer);
        return writer.study().record();
      } catch (IOException | UncheckedIOException unwritable) {
        return StudyStore.open(work, id).record().as(Status.INTERRUPTED, Resumption.killed());
      }
    }
  }

  public record Follow(String id, @Nullable List<String> ended, RobotStudy.InQueue queue)
      implements Job<Boolean> {
    @Override
    public Boolean run(Work work) {
      try (StudyWriter writer = StudyWriter.open(work, id)) {
        RobotStudy.update(work, writer, ended, queue);
        return true;
      } catch (IOException e) {
        throw work.data().unwritable(e);
      }
    }
  }

  public record Look(String id) implements Job<Standing> {
    @Override
    public Standing run(Work work) {
      Study study = StudyStore.open(work, id);
      return new Standing(study.record(), study.progress());
    }
  }

  public record Rename(String id, String name) implements Job<StudyRecord> {
    @Override
    public StudyRecord run(Work work) {
      try {
        return StudyWriter.rename(work, id, name);
      } catch (IOException e) {
        throw work.data().unwritable(e);
      }
    }
  }

  /** Gives the request of one of a study's runs. */
  public record Request(String id, int arm, int repeat) implements Job<JsonNode> {
    @Override
    public JsonNode run(Work work) {
      Design design = StudyStore.open(work, id).design();
      if (arm < 0
          || arm >= design.arms().size()
          || repeat < 1
          || repeat > design.plan().repeats()) {
        throw new Refusal(
            Refusal.Kind.NOT_FOUND,
            Text.of("Study {0} has no repeat {1} of arm {2}.", id, repeat, arm));
      }
      return Settings.write(design.request(arm, repeat).withoutScript());
    }
  }

  /** Takes in the zip that its {@link Upload} gives, and returns the study's id. */
  public record Import() implements Job<String> {
    @Override
    public String run(Work work) throws IOException {
      return new StudyImport(work).from(new Uploaded(work));
    }
  }

  private static final class Uploaded extends InputStream {
    private final Work work;
    private InputStream chunk = nullInputStream();

    Uploaded(Work work) {
      this.work = work;
    }

    @Override
    public int read() throws IOException {
      return current().read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      return current().read(bytes, offset, length);
    }

    private InputStream current() throws IOException {
      if (chunk.available() == 0) {
        work.checkpoint();
        chunk = new ByteArrayInputStream(work.events(Upload.class).next());
      }
      return chunk;
    }
  }

  /** Deletes the runs first, so that a deletion that is cut short can be done again. */
  public record Delete(String id) implements Job<Boolean> {
    @Override
    public Boolean run(Work work) {
      Members.of(work, id, _ -> true).forEach(work.store()::delete);
      new StudyStore(work.data()).delete(id);
      return true;
    }
  }

  private static Design designOf(Work work, JsonNode plan) {
    return Design.of(TaskNames.expandPlan(plan, new TaskLibrary(work.data())));
  }

  private static StudyRecord simulate(Work work, StudyWriter writer) throws IOException {
    if (writer.study().record().on() == Place.SIMULATOR) {
      new Simulation(work, writer)
          .run(Sweep.cores(), () -> work.events(Beginning.class).begun(writer.study().record()));
    }
    return writer.study().record();
  }
}
