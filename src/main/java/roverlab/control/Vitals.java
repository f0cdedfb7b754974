package roverlab.control;

/**
 * The robot's answer to a heartbeat.
 *
 * @param held whether anyone has it, so that its motors may be turning
 * @param overdueNanos how far behind its motor loop is
 */
public record Vitals(boolean held, long overdueNanos) {}
