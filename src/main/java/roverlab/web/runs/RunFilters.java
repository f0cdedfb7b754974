package roverlab.web.runs;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.language.Language;
import roverlab.people.Person;
import roverlab.run.RunSearch;
import roverlab.settings.Names;
import roverlab.store.Status;
import roverlab.task.TaskPreset;
import roverlab.web.http.Call;
import roverlab.web.http.Route;

/**
 * What the history, as a page or in the API, is narrowed to. Each part is empty if it is not set.
 */
public record RunFilters(
    String q, String person, String task, String learner, String status, String study) {
  public static final String ME = "me";

  static RunFilters of(Call call) {
    List<String> given =
        Stream.of("q", "person", "task", "learner", "status", "study")
            .map(name -> Objects.requireNonNullElse(call.query(name), "").strip())
            .toList();
    return new RunFilters(
        given.get(0), given.get(1), given.get(2), given.get(3), given.get(4), given.get(5));
  }

  static Route describedIn(Route route) {
    return route
        .query(
            "q",
            String.class,
            "Words that must all be in the name, note or labels, in any language.")
        .query("person", String.class, "Who started it: a name, an id, or me.")
        .query("task", String.class, "A task's type, a preset, or a custom task's name.")
        .query("learner", String.class, "A learner's type.")
        .query("status", String.class, "Such as running or finished.")
        .query("study", String.class, "A study's id, any, or none.");
  }

  public boolean isEmpty() {
    return (q + person + task + learner + status + study).isEmpty();
  }

  RunSearch search(Person asking) {
    RunSearch search = RunSearch.ALL;
    search = person.isEmpty() ? search : search.byPerson(personMeant(asking));
    search = task.isEmpty() ? search : search.ofTask(taskNames());
    search = learner.isEmpty() ? search : search.ofLearner(learner);
    search = status.isEmpty() ? search : search.withStatus(statusMeant());
    search = study.isEmpty() ? search : search.inStudy(study);
    return search.withWords(q, RunLabels::shown);
  }

  private String personMeant(Person asking) {
    if (person.equals(ME)) {
      return asking.id();
    }
    return inEachLanguage(Person.OWNER.label()).anyMatch(person::equals)
        ? Person.OWNER.id()
        : person;
  }

  /** A preset's runs carry its title, in the language of whoever started them. */
  private List<String> taskNames() {
    Stream<String> titles =
        TaskPreset.all().stream()
            .filter(preset -> preset.name().equals(task))
            .flatMap(preset -> inEachLanguage(preset.title()));
    return Stream.concat(Stream.of(task), titles).toList();
  }

  private Status statusMeant() {
    List<String> names = Stream.of(Status.values()).map(Names::of).toList();
    return Stream.of(Status.values())
        .filter(each -> Names.match(status, List.of(Names.of(each))).isPresent())
        .findFirst()
        .orElseThrow(
            () ->
                Refusal.badField(
                    "status",
                    Text.of("must be one of {0}, not {1}", String.join(", ", names), status)));
  }

  private static Stream<String> inEachLanguage(Text text) {
    return Stream.of(Language.values()).map(language -> language.render(text));
  }
}
