/** The tasks that people have saved for the whole lab. */
@NullMarked
package roverlab.library;

import org.jspecify.annotations.NullMarked;
