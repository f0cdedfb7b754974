/** The learner for any task: fitted Q-iteration with a kernel whose metric is learned. */
@NullMarked
package roverlab.learn.kernel;

import org.jspecify.annotations.NullMarked;
