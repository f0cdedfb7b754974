/** The HTTP and WebSocket face of the lab: one table of routes, and the rules at its authorizer. */
@NullMarked
package roverlab.web;

import org.jspecify.annotations.NullMarked;
