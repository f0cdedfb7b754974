/** Sarsa(λ) with tile coding. */
@NullMarked
package roverlab.learn.sarsa;

import org.jspecify.annotations.NullMarked;
