/** A Raspberry Pi's pins, through Pi4J. Nothing else knows of that library. */
@NullMarked
package roverlab.robot.pi4j;

import org.jspecify.annotations.NullMarked;
