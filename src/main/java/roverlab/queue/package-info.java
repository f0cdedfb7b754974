/** Who has the robot, and who waits for it. */
@NullMarked
package roverlab.queue;

import org.jspecify.annotations.NullMarked;
