/** The socket of outside learners, the Python package, and the page that explains them. */
@NullMarked
package roverlab.web.python;

import org.jspecify.annotations.NullMarked;
