/** What people and runs may do with the robot. */
@NullMarked
package roverlab.robot.service;

import org.jspecify.annotations.NullMarked;
