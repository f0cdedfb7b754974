/** The control loop and the few types that learners, tasks and bodies meet at. */
@NullMarked
package roverlab.core;

import org.jspecify.annotations.NullMarked;
