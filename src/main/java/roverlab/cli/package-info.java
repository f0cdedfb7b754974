/** The commands; they build the object graph. */
@NullMarked
package roverlab.cli;

import org.jspecify.annotations.NullMarked;
