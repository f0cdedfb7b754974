/** The robot's own process, and what the server asks of it. */
@NullMarked
package roverlab.control;

import org.jspecify.annotations.NullMarked;
