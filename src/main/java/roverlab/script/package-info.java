/**
 * Turns an outside script's requests into steps of the one loop, in the process that conducts its
 * run.
 */
@NullMarked
package roverlab.script;

import org.jspecify.annotations.NullMarked;
