/** The Raspberry Pi as the robot's hardware. */
@NullMarked
package roverlab.robot.pi;

import org.jspecify.annotations.NullMarked;
