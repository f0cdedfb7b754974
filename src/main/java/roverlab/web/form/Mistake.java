package roverlab.web.form;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.web.http.View;

/**
 * One refusal, in the words of the form that shows it.
 *
 * @param control where it is shown; null if the form has no field for it
 */
public record Mistake(@Nullable Control control, Text problem) {
  /** Such as maxSeconds. A key of one word reads as that word. */
  private static final Pattern KEY = Pattern.compile("(?<![A-Za-z])[a-z]+[A-Z][A-Za-z]*");

  /** For beside its field. */
  public String brief(View view) {
    return control == null ? view.t(problem) : worded(view, control.label(), control.neighbours());
  }

  /** For the list at the foot of the form, where it must also say which card it is on. */
  public String whole(View view) {
    return control == null
        ? view.t(problem)
        : worded(view, control.fullLabel(), control.neighbours());
  }

  private String worded(View view, Text label, List<Control> neighbours) {
    String cause =
        KEY.matcher(view.t(problem))
            .replaceAll(
                key ->
                    Matcher.quoteReplacement(
                        neighbours.stream()
                            .filter(other -> other.key().equals(key.group()))
                            .findFirst()
                            .map(other -> view.t("“{0}”", other.label()))
                            .orElse(key.group())));
    return view.t("{0}: {1}", label, cause);
  }
}
