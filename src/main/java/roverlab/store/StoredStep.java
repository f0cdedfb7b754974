package roverlab.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import roverlab.core.Outcome;
import roverlab.core.Pose;
import roverlab.core.Wheels;

/**
 * One line of {@code steps.jsonl}. What is null here is left out there.
 *
 * @param levels given where any differs from its raw value; so is {@code nextLevels}
 * @param performed given where a fault made it differ from {@code action}
 * @param wheels the speeds of a continuous action
 * @param next the readings that ended an episode
 * @param metres driven forward
 * @param late seconds by which a real robot got the decision late
 * @param waited seconds for which its motors rested first, waiting for a script's action
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record StoredStep(
    long n,
    double t,
    double seconds,
    int episode,
    Map<String, Number> sensors,
    @Nullable Map<String, Integer> levels,
    String action,
    @Nullable String performed,
    @Nullable Wheels wheels,
    @Nullable Double reward,
    @Nullable Double rewardRate,
    boolean contact,
    double score,
    @Nullable Integer contacts,
    @Nullable Double metres,
    Outcome.@Nullable Ending ending,
    @Nullable Map<String, Number> next,
    @Nullable Map<String, Integer> nextLevels,
    Map<String, @Nullable Double> importance,
    Map<String, Integer> states,
    @Nullable Pose pose,
    @Nullable Double late,
    @Nullable Double waited,
    @Nullable String event) {}
