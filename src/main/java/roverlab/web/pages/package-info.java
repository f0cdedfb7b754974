/** The pages for starting, watching, finding and replaying runs. */
@NullMarked
package roverlab.web.pages;

import org.jspecify.annotations.NullMarked;
