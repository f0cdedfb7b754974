package roverlab.web.http;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.TemplateOutput;
import gg.jte.output.StringOutput;
import java.util.HashMap;
import java.util.Map;

/** Renders the precompiled {@code web/templates}, in the server or in a job. */
public final class Templates {
  private static final TemplateEngine ENGINE = TemplateEngine.createPrecompiled(ContentType.Html);

  private Templates() {}

  /** The template is also given {@code view}. */
  public static void render(
      String template, View view, Map<String, ?> parameters, TemplateOutput out) {
    Map<String, Object> all = new HashMap<>(parameters);
    all.put("view", view);
    ENGINE.render(template, all, out);
  }

  public static String render(String template, View view, Map<String, ?> parameters) {
    StringOutput page = new StringOutput();
    render(template, view, parameters, page);
    return page.toString();
  }
}
