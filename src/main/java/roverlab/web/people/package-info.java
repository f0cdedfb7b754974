/** Signing in, and sharing the lab with a class. */
@NullMarked
package roverlab.web.people;

import org.jspecify.annotations.NullMarked;
