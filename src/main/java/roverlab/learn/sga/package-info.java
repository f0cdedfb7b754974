/** Stochastic gradient ascent, in fixed steps and event-driven. */
@NullMarked
package roverlab.learn.sga;

import org.jspecify.annotations.NullMarked;
