/** Plans, runs and compares many runs. */
@NullMarked
package roverlab.study;

import org.jspecify.annotations.NullMarked;
