/** Takes a study's runs through the simulator or the robot's queue. */
@NullMarked
package roverlab.study.conduct;

import org.jspecify.annotations.NullMarked;
