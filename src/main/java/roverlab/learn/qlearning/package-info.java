/** Q-learning, and the weighted average, which is Q-learning with no discount. */
@NullMarked
package roverlab.learn.qlearning;

import org.jspecify.annotations.NullMarked;
