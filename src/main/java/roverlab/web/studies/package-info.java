/** Studies, comparisons and figure downloads, over HTTP and as pages. */
@NullMarked
package roverlab.web.studies;

import org.jspecify.annotations.NullMarked;
