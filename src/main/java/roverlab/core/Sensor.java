package roverlab.core;

/**
 * One sensor as learners see it.
 *
 * @param levels its level runs from 0 to one less than this
 * @param low the least raw value that it can give
 * @param high the greatest
 */
public record Sensor(String name, int levels, double low, double high) {}
