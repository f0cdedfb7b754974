/** Finds which sensors a reward depends on, in rows that may follow each other in time. */
@NullMarked
package roverlab.fit.effects;

import org.jspecify.annotations.NullMarked;
