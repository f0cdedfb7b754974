/** Formulas that people write, for rewards and conditions. They are data, never code. */
@NullMarked
package roverlab.formula;

import org.jspecify.annotations.NullMarked;
