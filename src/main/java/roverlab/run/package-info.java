/** Starts, records, shows and replays runs. */
@NullMarked
package roverlab.run;

import org.jspecify.annotations.NullMarked;
