/** The routes of the robot's queue. */
@NullMarked
package roverlab.web.queue;

import org.jspecify.annotations.NullMarked;
