/** The machinery that every route shares: requests, roles, limits, sockets and languages. */
@NullMarked
package roverlab.web.http;

import org.jspecify.annotations.NullMarked;
