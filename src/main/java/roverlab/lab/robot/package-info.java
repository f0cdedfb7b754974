/** The robot as the lab offers it: connecting, arming, lending it to runs, and setting it up. */
@NullMarked
package roverlab.lab.robot;

import org.jspecify.annotations.NullMarked;
