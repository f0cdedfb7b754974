/** Fetches the camera's pictures for the pages. */
@NullMarked
package roverlab.robot.camera;

import org.jspecify.annotations.NullMarked;
