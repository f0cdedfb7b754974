/** Sensor importance of any table: reading it as people saved it, and fitting both measures. */
@NullMarked
package roverlab.table;

import org.jspecify.annotations.NullMarked;
