/** The simulator behind virtual pins, for rehearsal. */
@NullMarked
package roverlab.robot.simulated;

import org.jspecify.annotations.NullMarked;
