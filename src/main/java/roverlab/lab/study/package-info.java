/** Studies: plans that expand into arms, their runs, and the comparison of what came of them. */
@NullMarked
package roverlab.lab.study;

import org.jspecify.annotations.NullMarked;
