/** A robot on real time: motors behind one stop latch, sensors, and the body that tasks drive. */
@NullMarked
package roverlab.robot;

import org.jspecify.annotations.NullMarked;
