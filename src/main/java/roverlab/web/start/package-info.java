/** The page that starts a run. */
@NullMarked
package roverlab.web.start;

import org.jspecify.annotations.NullMarked;
