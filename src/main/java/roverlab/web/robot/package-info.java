/** The routes of the robot and its page. */
@NullMarked
package roverlab.web.robot;

import org.jspecify.annotations.NullMarked;
