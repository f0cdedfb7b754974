package roverlab.web.importance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import roverlab.figure.Figure;
import roverlab.figure.Plot;
import roverlab.web.http.View;

/** A figure's files as data addresses, for a figure that the lab does not store. */
public record InlineFiles(String svg, String csv) {
  public static InlineFiles of(Figure figure, View view) {
    Plot plot = new Plot(figure);
    ByteArrayOutputStream csv = new ByteArrayOutputStream();
    try {
      plot.writeCsv(csv);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new InlineFiles(
        address("image/svg+xml", plot.svg(view.language()::translate).getBytes(UTF_8)),
        address("text/csv", csv.toByteArray()));
  }

  private static String address(String mediaType, byte[] content) {
    return "data:" + mediaType + ";base64," + Base64.getEncoder().encodeToString(content);
  }
}
