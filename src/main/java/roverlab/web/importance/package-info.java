/** The page and API that measure sensor importance in an uploaded table. */
@NullMarked
package roverlab.web.importance;

import org.jspecify.annotations.NullMarked;
