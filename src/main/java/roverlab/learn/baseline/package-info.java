/** Policies that learn nothing, for learners to be compared with. */
@NullMarked
package roverlab.learn.baseline;

import org.jspecify.annotations.NullMarked;
