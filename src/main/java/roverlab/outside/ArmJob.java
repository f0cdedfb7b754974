package roverlab.outside;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import roverlab.core.Refusal;
import roverlab.core.RunEnded;
import roverlab.script.Exchange;
import roverlab.script.Inbox;
import roverlab.script.Requests;
import roverlab.script.Shortcut;
import roverlab.store.Status;
import roverlab.study.StudyJobs;
import roverlab.study.archive.StudyRecord;
import roverlab.study.archive.StudyWriter;
import roverlab.study.plan.Design;
import roverlab.worker.Job;
import roverlab.worker.Work;

/**
 * In the worker: steps a script's environments, and stores each one's runs as repeats of a study's
 * one arm.
 */
record ArmJob(JsonNode plan, int environments) implements Job<StudyRecord> {
  @Override
  public StudyRecord run(Work work) {
    work.requireRoom(0);
    try (StudyWriter writer = StudyWriter.create(work, Design.of(plan))) {
      writer.become(Status.RUNNING, null);
      ArmRuns runs = new ArmRuns(work, writer, environments);
      runs.end(serve(work, writer.study().record(), runs));
      return writer.study().record();
    } catch (IOException e) {
      throw work.data().unwritable(e);
    }
  }

  /** Until the script or anyone else ends it; returns why. */
  private static RunEnded serve(Work work, StudyRecord study, ArmRuns runs) {
    Inbox inbox = new Inbox();
    work.serve(Requests.class, inbox);
    StudyJobs.ScriptEvents events = work.events(StudyJobs.ScriptEvents.class);
    events.begun(study);
    Runnable attend =
        () -> {
          work.checkpoint();
          runs.syncIfDue();
        };
    try (var _ = work.hold(runs.slots());
        Shortcut shortcut = new Shortcut(inbox, events, attend, work::idle)) {
      Exchange exchange = runs.begin();
      while (true) {
        shortcut.answerNext(exchange, () -> false);
      }
    } catch (RunEnded end) {
      return end;
    } catch (Refusal refusal) {
      return RunEnded.failed(refusal.text());
    } catch (OutOfMemoryError e) {
      return Work.outOfMemory();
    }
  }
}
