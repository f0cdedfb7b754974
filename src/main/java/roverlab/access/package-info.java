/** Who may come in: links, class codes, sessions and the server's certificate. */
@NullMarked
package roverlab.access;

import org.jspecify.annotations.NullMarked;
