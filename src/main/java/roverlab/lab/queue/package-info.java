/** Hands the robot out in turn, one run at a time. */
@NullMarked
package roverlab.lab.queue;

import org.jspecify.annotations.NullMarked;
