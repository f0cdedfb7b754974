package roverlab.study.conduct;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.learn.outside.OutsideLearner;
import roverlab.store.Place;
import roverlab.store.RunRecord;
import roverlab.store.Status;
import roverlab.study.archive.Members;
import roverlab.study.archive.Study;
import roverlab.study.archive.StudyWriter;
import roverlab.study.plan.Design;
import roverlab.study.plan.Estimate;
import roverlab.study.plan.Plan;
import roverlab.worker.Work;

/** Picks a study up where it was cut. */
public final class Resumption {
  private Resumption() {}

  /** Stores the end of a simulated study whose process died, with every run that had finished. */
  public static void settle(Work work, StudyWriter writer) throws IOException {
    if (!writer.study().record().status().hasEnded()) {
      adoptFinished(work, writer);
      if (writer.study().missing().length == 0) {
        writer.become(Status.FINISHED, null);
      } else {
        writer.become(Status.INTERRUPTED, killed());
      }
    }
  }

  public static Text killed() {
    return Text.of("The lab was killed or lost power during the study.");
  }

  /**
   * Makes ready to run what is missing, or refuses and changes no result.
   *
   * @param repeats how many each arm is to have in all; null for as many as were planned
   */
  public static void prepare(Work work, StudyWriter writer, @Nullable Integer repeats)
      throws IOException {
    if (writer.study().design().plan().hasOutsideLearner()) {
      throw OutsideLearner.needsAScript();
    }
    adoptFinished(work, writer);
    Study study = writer.study();
    Design design = repeats == null ? study.design() : study.design().repeated(repeats);
    int toMake = design.runs() - study.progress().done();
    if (toMake == 0) {
      return;
    }
    Estimate.sampled(work, design).requireRoom(work, design, toMake);
    if (design.plan().on() == Place.SIMULATOR) {
      // The simulator will take the very same steps again, and go on from there.
      writer.tidy();
      members(work, study, run -> run.status() != Status.FINISHED).forEach(work.store()::delete);
    }
    if (design.runs() > study.design().runs()) {
      writer.replan(design);
    }
  }

  /** A run is stored before its row is. */
  private static void adoptFinished(Work work, StudyWriter writer) throws IOException {
    Set<String> known = Set.copyOf(writer.study().runIds());
    writer.adopt(
        members(
            work,
            writer.study(),
            run -> run.status() == Status.FINISHED && !known.contains(run.id())));
  }

  private static List<String> members(Work work, Study study, Predicate<RunRecord> wanted) {
    return study.design().plan().record() == Plan.Recording.STEPS
        ? Members.of(work, study.id(), wanted)
        : List.of();
  }
}
