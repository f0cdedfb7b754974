package roverlab.web.importance;

import gg.jte.output.Utf8ByteOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import roverlab.language.Language;
import roverlab.table.TableImportance;
import roverlab.web.http.Call;
import roverlab.web.http.Route;
import roverlab.web.http.Templates;
import roverlab.web.http.View;

/** The form in which a job writes its answer, so that the server need only pass it on. */
record Reply(boolean page, Language language) {
  static Reply json(Call call) {
    return new Reply(false, call.view().language());
  }

  static Reply page(Call call) {
    return new Reply(true, call.view().language());
  }

  String mediaType() {
    return page ? "text/html; charset=utf-8" : Route.JSON;
  }

  void write(TableImportance result, OutputStream out) throws IOException {
    if (page) {
      Utf8ByteOutput html = new Utf8ByteOutput();
      Templates.render(
          "importance/result.jte", View.ofJob(null, language), Map.of("result", result), html);
      html.writeTo(out);
    } else {
      out.write(language.json().writeValueAsBytes(result));
    }
  }
}
