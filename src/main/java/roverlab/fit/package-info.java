/** Least squares and additive models, fitted a row at a time with the same bits on any machine. */
@NullMarked
package roverlab.fit;

import org.jspecify.annotations.NullMarked;
