package roverlab.outside;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.people.Person;
import roverlab.run.RunDraft;
import roverlab.script.Replies;
import roverlab.script.Request;
import roverlab.study.Studies;

/** The server's end of a script's environments that are stored as one arm of a study. */
final class OutsideArm implements Engagement {
  private final Studies studies;
  private final Person by;
  private final Studies.Scripted study;
  private final CompletableFuture<Text> ended;
  private volatile boolean stepped;

  OutsideArm(
      Scripts.Services lab, Opening opening, @Nullable Long seed, Person by, Replies replies) {
    this.studies = lab.studies();
    this.by = by;
    long first = seed != null ? seed : RunDraft.drawSeed();
    study =
        studies.startScripted(new ArmJob(opening.plan(first), opening.environments()), by, replies);
    ended = study.ended().thenApplyAsync(_ -> reason(), Thread::startVirtualThread);
  }

  private Text reason() {
    Text why;
    try {
      why = Objects.requireNonNullElse(studies.record(id()).endMessage(), Text.plain(""));
    } catch (Refusal gone) {
      why = gone.text();
    }
    return Text.of("Study {0} has ended. {1}", id(), why);
  }

  @Override
  public void request(Request request) {
    stepped |= request.actions() != null;
    study.requests().request(request);
  }

  @Override
  public String id() {
    return study.id();
  }

  @Override
  public CompletableFuture<Text> ended() {
    return ended;
  }

  @Override
  public boolean finish(Text reason) {
    study.stop().accept(reason);
    if (!stepped && studies.has(id())) {
      studies.delete(id(), by);
    }
    return stepped;
  }
}
