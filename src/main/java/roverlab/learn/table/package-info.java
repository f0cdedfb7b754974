/** What learners with tables share: numbering states, storing values and choosing by them. */
@NullMarked
package roverlab.learn.table;

import org.jspecify.annotations.NullMarked;
