/** Checks a robot's wiring, and repairs it. */
@NullMarked
package roverlab.robot.selftest;

import org.jspecify.annotations.NullMarked;
