/** What a learner is asked to do: observation, actions, reward and score. */
@NullMarked
package roverlab.task;

import org.jspecify.annotations.NullMarked;
