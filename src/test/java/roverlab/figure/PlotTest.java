package roverlab.figure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.UnaryOperator.identity;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.DoubleStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import roverlab.core.Text;
import roverlab.figure.Figure.Point;
import roverlab.figure.Figure.Series;
import roverlab.figure.Figure.Style;

class PlotTest {
  private static Plot plot(Style style, String name, boolean partial, List<Point> points) {
    Series series = new Series(Text.plain(name), 0, false, partial, points);
    return new Plot(
        new Figure(
            "f", style, Text.of("Score"), Text.of("Minute"), Text.of("Score"), List.of(series)));
  }

  private static Document parse(String svg) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)));
  }

  @Test
  void namesStayText() throws Exception {
    String name = "学習 <script>&\"🙂";
    Document svg =
        parse(plot(Style.LINES, name + "\0", false, List.of(new Point(1, 2))).svg(identity()));
    assertThat(svg.getDocumentElement().getTextContent()).contains(name);
    assertThat(svg.getElementsByTagName("script").getLength()).isZero();
  }

  @Test
  void aGapBreaksTheLineAndAPartialEndIsHollow() throws Exception {
    List<Point> points =
        List.of(
            new Point(1, 0),
            new Point(2, 10),
            new Point(3, Double.NaN),
            new Point(4, 5),
            new Point(5, 5),
            new Point(6, 1));
    Plot plot = plot(Style.LINES, "a", true, points);
    Document svg = parse(plot.svg(identity()));
    // Two stretches, the dashed end and the legend's swatch.
    assertThat(svg.getElementsByTagName("path").getLength()).isEqualTo(4);
    assertThat(((Element) svg.getElementsByTagName("path").item(0)).getAttribute("d"))
        .matches("M[\\d.]+,308L[\\d.]+,8");
    assertThat(((Element) svg.getElementsByTagName("circle").item(0)).getAttribute("fill"))
        .isEqualTo("#fff");
    assertThat(plot.table())
        .hasSize(7)
        .endsWith(List.of("a", false, 6.0, 1.0, Double.NaN, Double.NaN, true, Double.NaN));
  }

  @Test
  void anyNumbersGiveAWellFormedDrawing() throws Exception {
    double[] odd = {
      0, -0.0, 1, 1e-300, -1e308, 1e308, 1e15, 1e15 + 1, Double.NaN, Double.POSITIVE_INFINITY, -3.5
    };
    Random random = new Random(1);
    for (int trial = 0; trial < 300; trial++) {
      List<Point> points = new ArrayList<>();
      for (int i = random.nextInt(4); i > 0; i--) {
        double y = odd[random.nextInt(odd.length)];
        points.add(new Point(points.size(), y, y - 1, y + 1));
      }
      String svg =
          plot(List.of(Style.values()).get(trial % 4), "a", random.nextBoolean(), points)
              .svg(identity());
      assertThat(svg).doesNotContain("NaN", "Infinity").hasSizeLessThan(20_000);
      parse(svg);
    }
  }

  private static Series line(String name, int colour, boolean faint, double... heights) {
    List<Point> points = new ArrayList<>();
    DoubleStream.of(heights).forEach(y -> points.add(new Point(points.size() + 1, y)));
    return new Series(Text.plain(name), colour, faint, false, points);
  }

  private static Figure figure(Style style, Series... series) {
    return new Figure(
        "f", style, Text.of("Score"), Text.of("Minute"), Text.of("Score"), List.of(series));
  }

  private static String words(Figure figure) throws Exception {
    return parse(new Plot(figure).svg(identity())).getDocumentElement().getTextContent();
  }

  @Test
  void longNamesAndCaptionsAreKeptWhole() throws Exception {
    String name = "q-learning alpha=0.1 " + "学習".repeat(40) + " gamma=0.95 \"x\"";
    for (Style style : Style.values()) {
      String svg =
          new Plot(figure(style, line(name, 0, false, 1)))
              .svg(Text.plain("Of " + name), identity());
      assertThat(parse(svg).getDocumentElement().getTextContent().split("\n"))
          .contains(name, "Of " + name);
    }
  }

  @Test
  void smallNumbersKeepTheirDigits() throws Exception {
    assertThat(words(figure(Style.BARS, line("a", 0, false, 2e-5)))).contains("0.0000200");
    assertThat(Numbers.brief(-3.21e-14)).isEqualTo("-3.21E-14");
  }

  @Test
  void sharesEndAtTheWholeWhateverTheRounding() throws Exception {
    Figure shares = figure(Style.STACKED, line("a", 0, false, 0.500001), line("b", 1, false, 0.5));
    assertThat(words(shares)).contains("100%").doesNotContain("120", "1.2");
  }

  @Test
  void aLineThatCoversAnotherIsDashedUntilThatOneIsHidden() {
    Figure equal = figure(Style.STEPS, line("a", 0, false, 2, 2), line("b", 1, false, 2, 2));
    assertThat(new Plot(equal).svg(identity())).contains("dasharray=\"5 5\"");
    assertThat(new Plot(equal.without(Set.of(0))).svg(identity()))
        .doesNotContain("dasharray=\"5 5\"", ">a<");
  }

  @Test
  void oneStuckRunDoesNotStretchTheAxis() throws Exception {
    Figure stuck =
        figure(Style.LINES, line("a", 0, true, -90, -2400), line("a", 0, false, -100, -20));
    assertThat(words(stuck)).contains("−140").doesNotContain("−200", "−500");
  }

  @Test
  void ticksAreRoundNumbersThatCoverTheValues() {
    Scale scale = Scale.covering(DoubleStream.of(-0.07, 0.93)).toTicks();
    assertThat(scale.ticks().stream().map(scale::label))
        .containsExactly("−0.2", "0.0", "0.2", "0.4", "0.6", "0.8", "1.0");
    assertThat(Scale.covering(DoubleStream.of(1, 2)).ticks()).containsExactly(1.0, 2.0);
  }

  @Test
  void theBestCellOfAHeatMapIsDarkest() throws Exception {
    HeatMap map =
        new HeatMap(
            "h",
            Text.of("Score"),
            Text.of("Total score"),
            new HeatMap.Side("alpha", List.of("0.1", "0.2")),
            new HeatMap.Side("arena", List.of("廊下", "box")),
            new double[][] {{10, 20}, {9000, Double.NaN}},
            List.of(9000.0, 20.0, 10.0));
    assertThat(List.of(map.shade(0, 0), map.shade(0, 1), map.shade(1, 0), map.shade(1, 1)))
        .containsExactly(8, 4, 0, -1);
    assertThat(parse(map.svg(identity())).getDocumentElement().getTextContent())
        .contains("廊下", "9000");
    assertThat(map.table().get(2)).containsExactly("廊下", "0.2", 20.0);
  }
}
