/** Starts the lab's other processes, and carries calls between them. */
@NullMarked
package roverlab.process;

import org.jspecify.annotations.NullMarked;
