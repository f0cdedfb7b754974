/** Puts the lab's sentences into a reader's language. */
@NullMarked
package roverlab.language;

import org.jspecify.annotations.NullMarked;
