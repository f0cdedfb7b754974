package roverlab.run;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;
import roverlab.settings.Settings;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.worker.Job;
import roverlab.worker.Work;

/**
 * Checks a request for the robot and stores it as queued. It is a job because that builds the
 * learner, and copies any policy that it starts from.
 */
record ReserveRun(JsonNode request, String body, RunSetup.@Nullable Membership study)
    implements Job<String> {
  @Override
  public String run(Work work) {
    RunRequest asked = Settings.read(RunRequest.class, request);
    work.requireRoom(0);
    RunRecord run =
        RunDraft.of(work, asked, body, work.person(), study, null).reserveIn(work.store());
    work.storedFolder(work.store().folder(run.id()).path());
    return run.id();
  }
}
