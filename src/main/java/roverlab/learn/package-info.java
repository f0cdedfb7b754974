/** The learners, and the measures of sensor importance. */
@NullMarked
package roverlab.learn;

import org.jspecify.annotations.NullMarked;
