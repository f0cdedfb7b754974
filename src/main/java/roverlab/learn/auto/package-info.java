/** The learners that need no tuning. */
@NullMarked
package roverlab.learn.auto;

import org.jspecify.annotations.NullMarked;
