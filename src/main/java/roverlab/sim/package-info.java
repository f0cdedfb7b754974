/** The simulated two-wheeled robot and the arenas that it drives in. */
@NullMarked
package roverlab.sim;

import org.jspecify.annotations.NullMarked;
