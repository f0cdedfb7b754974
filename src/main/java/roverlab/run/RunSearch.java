package roverlab.run;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import roverlab.people.Person;
import roverlab.settings.Names;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.store.Status;

/** The runs that meet every condition added to it, in any letter case or character width. */
public record RunSearch(Predicate<RunRecord> wanted) {
  public static final RunSearch ALL = new RunSearch(_ -> true);

  /** In place of a study's id. */
  public static final String NO_STUDY = "none";

  public static final String ANY_STUDY = "any";

  /**
   * Those that have every typed word somewhere.
   *
   * @param shown more words to look in, such as a page's labels for the run
   */
  public RunSearch withWords(String typed, Function<RunRecord, String> shown) {
    List<String> words = List.of(fold(typed).split("\\s+"));
    return typed.isBlank()
        ? this
        : and(run -> words.stream().allMatch(fold(stored(run) + " " + shown.apply(run))::contains));
  }

  /** By their id, or by their name. */
  public RunSearch byPerson(String person) {
    return and(
        run -> {
          RunSetup.Owner owner = run.setup().owner();
          return Person.accountOf(owner.id()).equals(Person.accountOf(person))
              || fold(owner.name()).equals(fold(person));
        });
  }

  /** By a task's type, or by its own name. */
  public RunSearch ofTask(List<String> names) {
    return and(
        run ->
            Names.match(run.setup().taskType(), names).isPresent()
                || Names.match(run.setup().task().path("name").asText(""), names).isPresent());
  }

  public RunSearch ofLearner(String type) {
    return and(run -> Names.match(type, List.of(run.setup().learnerType())).isPresent());
  }

  public RunSearch withStatus(Status status) {
    return and(run -> run.status() == status);
  }

  /** By a study's id, {@link #NO_STUDY} or {@link #ANY_STUDY}. */
  public RunSearch inStudy(String id) {
    return and(
        run -> {
          RunSetup.Membership study = run.setup().study();
          return study == null
              ? id.equals(NO_STUDY)
              : id.equals(ANY_STUDY) || id.equals(study.id());
        });
  }

  private RunSearch and(Predicate<RunRecord> condition) {
    return new RunSearch(wanted.and(condition));
  }

  private static String stored(RunRecord run) {
    RunSetup setup = run.setup();
    return String.join(
        " ",
        run.id(),
        run.name(),
        run.note(),
        run.status().name(),
        setup.taskType(),
        setup.learnerType(),
        setup.on().name(),
        setup.owner().name(),
        setup.study() == null ? "" : setup.study().id());
  }

  private static String fold(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT).strip();
  }
}
