/** Assignments: what students may change, their entries, and the marks. */
@NullMarked
package roverlab.lesson;

import org.jspecify.annotations.NullMarked;
