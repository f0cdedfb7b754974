/** What the learners for a robot with two beams share. */
@NullMarked
package roverlab.learn.beams;

import org.jspecify.annotations.NullMarked;
