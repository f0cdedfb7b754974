package roverlab.core;

/** Where the robot is: metres (cells on a grid), and radians anticlockwise from the x axis. */
public record Pose(double x, double y, double heading) {}
