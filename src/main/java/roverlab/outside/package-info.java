/** The server's side of a script that learns outside the lab. */
@NullMarked
package roverlab.outside;

import org.jspecify.annotations.NullMarked;
