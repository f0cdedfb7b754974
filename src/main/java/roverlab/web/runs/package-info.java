/** The routes and pages of runs. */
@NullMarked
package roverlab.web.runs;

import org.jspecify.annotations.NullMarked;
