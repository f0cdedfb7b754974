/** What runs came to: rows, intervals, differences between arms, and the verdict. */
@NullMarked
package roverlab.study.statistics;

import org.jspecify.annotations.NullMarked;
