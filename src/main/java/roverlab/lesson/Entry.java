package roverlab.lesson;

import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.people.Person;
import roverlab.store.RunSetup;

/**
 * Something handed in, without its settings.
 *
 * @param id counts from 1 within its assignment
 * @param run null for the lab's own entries
 * @param result null until it is marked
 */
public record Entry(
    int id,
    Kind kind,
    RunSetup.Owner student,
    @Nullable String run,
    String handedInAt,
    @Nullable Result result) {

  /** How it comes by its result. */
  public enum Kind {
    /** Learned afresh on the hidden seeds. */
    MARKED,
    /** Of an outside learner, which the lab cannot run again: it keeps the run's own score. */
    OUTSIDE,
    /** The lab's own, marked the same way for comparison; so are the next two. */
    RANDOM,
    AUTO,
    /** The settings that students start from. */
    GIVEN
  }

  /**
   * A mean total score with its 95% interval, or else why there is none.
   *
   * @param low null for a run's own score; so is {@code high}
   */
  public record Result(
      @Nullable Double mark, @Nullable Double low, @Nullable Double high, @Nullable Text problem) {
    static Result failed(Text problem) {
      return new Result(null, null, null, problem);
    }
  }

  public @Nullable Double mark() {
    return result == null ? null : result.mark();
  }

  Entry with(@Nullable Result outcome) {
    return new Entry(id, kind, student, run, handedInAt, outcome);
  }

  String account() {
    return Person.accountOf(student.id());
  }

  boolean isReference() {
    return run == null;
  }
}
