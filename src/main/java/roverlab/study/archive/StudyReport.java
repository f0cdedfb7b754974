package roverlab.study.archive;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.study.statistics.ArmSummary;
import roverlab.study.statistics.RunRow;
import roverlab.study.statistics.Verdict;

/** A study as the API and {@code study --json} give it. */
@JsonPropertyOrder({"verdict", "study"})
public record StudyReport(
    Verdict verdict,
    @JsonUnwrapped StudyRecord study,
    @Nullable Double secondsLeft,
    List<Text> warnings,
    List<ArmReport> arms) {

  /** An arm's statistics, full settings and runs. */
  public record ArmReport(
      @JsonUnwrapped ArmSummary summary,
      Map<String, String> varied,
      JsonNode task,
      JsonNode learner,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<RunRow> runs) {}
}
