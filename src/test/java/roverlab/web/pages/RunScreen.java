package roverlab.web.pages;

import java.util.List;
import roverlab.web.Browser;

/** What a test does and reads on a run's page. */
record RunScreen(Browser browser) {
  /** Presses Start, and gives the id of the run whose page opens. */
  String start() {
    browser.click("#start-button");
    browser.find(".run-panel");
    return id();
  }

  String id() {
    String address = browser.driver().getCurrentUrl().replaceFirst("[?#].*", "");
    return address.substring(address.lastIndexOf('/') + 1);
  }

  /** The values of a figure's first line, as Chart.js holds them. */
  List<Double> plotted(String figure) {
    Object values =
        browser.script(
            """
            arguments[0].scrollIntoView({block: "center"});
            return Chart.getChart(arguments[0]).data.datasets[0].data.map(point => point.y);
            """,
            browser.find("figure[data-id=" + figure + "] canvas"));
    return ((List<?>) values)
        .stream().map(y -> y instanceof Number n ? n.doubleValue() : Double.NaN).toList();
  }

  void awaitGrowth(String figure) {
    List<Double> before = plotted(figure);
    browser.await(figure + " to grow", () -> plotted(figure).size() > before.size());
  }

  void awaitCurve(String figure, List<Double> values) {
    browser.await(figure + " to show " + values, () -> plotted(figure).equals(values));
  }

  void awaitStep(long n) {
    browser.find(".run-panel[data-step='" + n + "']");
  }

  String pose() {
    return browser.find(".rover[visibility=visible]").getDomAttribute("transform");
  }
}
