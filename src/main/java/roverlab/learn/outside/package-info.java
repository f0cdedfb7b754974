/** The learner whose decisions are made by a script outside the lab. */
@NullMarked
package roverlab.learn.outside;

import org.jspecify.annotations.NullMarked;
