/** People, their roles, and the log of what they did. */
@NullMarked
package roverlab.people;

import org.jspecify.annotations.NullMarked;
