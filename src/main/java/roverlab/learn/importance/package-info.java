/** Sensor importance by regression, and the learner that merges states by it. */
@NullMarked
package roverlab.learn.importance;

import org.jspecify.annotations.NullMarked;
