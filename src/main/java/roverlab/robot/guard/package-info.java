/** What cuts the motors from outside the JVM, once it is dead or frozen. */
@NullMarked
package roverlab.robot.guard;

import org.jspecify.annotations.NullMarked;
