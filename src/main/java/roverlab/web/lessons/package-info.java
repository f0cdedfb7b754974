/** The routes and pages of assignments. */
@NullMarked
package roverlab.web.lessons;

import org.jspecify.annotations.NullMarked;
