/** What people do in the lab, whichever interface they come through. */
@NullMarked
package roverlab.lab;

import org.jspecify.annotations.NullMarked;
