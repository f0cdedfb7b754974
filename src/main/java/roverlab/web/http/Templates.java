package roverlab.web.http;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.TemplateException;
import gg.jte.TemplateOutput;
import gg.jte.output.StringOutput;
import java.util.HashMap;
import java.util.Map;
import roverlab.core.RunEnded;

/** Renders the precompiled {@code web/templates}, in the server or in a job. */
public final class Templates {
  private static final TemplateEngine ENGINE = TemplateEngine.createPrecompiled(ContentType.Html);

  private Templates() {}

  /** The template is also given {@code view}. */
  public static void render(
      String template, View view, Map<String, ?> parameters, TemplateOutput out) {
    Map<String, Object> all = new HashMap<>(parameters);
    all.put("view", view);
    try {
      ENGINE.render(template, all, out);
    } catch (TemplateException e) {
      // A reader who leaves half-way ends the job, which is no fault to log.
      throw e.getCause() instanceof RunEnded ended ? ended : e;
    }
  }

  public static String render(String template, View view, Map<String, ?> parameters) {
    StringOutput page = new StringOutput();
    render(template, view, parameters, page);
    return page.toString();
  }
}
