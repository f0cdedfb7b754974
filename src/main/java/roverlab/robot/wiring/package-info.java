/** The wiring file: what is connected to which pin. */
@NullMarked
package roverlab.robot.wiring;

import org.jspecify.annotations.NullMarked;
