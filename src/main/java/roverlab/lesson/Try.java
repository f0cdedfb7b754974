package roverlab.lesson;

import org.jspecify.annotations.Nullable;

/**
 * A student's run for an assignment.
 *
 * @param onRobot the short run of its policy on the robot, if they asked for one
 * @param onSimulator the same short run in the simulator
 */
public record Try(String run, @Nullable String onRobot, @Nullable String onSimulator) {}
