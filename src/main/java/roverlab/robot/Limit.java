package roverlab.robot;

import roverlab.core.Text;

/**
 * How long one holder may have the robot.
 *
 * @param seconds counted from its first command
 * @param reason what its run ends with when the time is up
 */
public record Limit(double seconds, Text reason) {}
