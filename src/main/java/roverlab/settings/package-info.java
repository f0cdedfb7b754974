/** Settings declared once as records; forms, validation and schemas derive from them. */
@NullMarked
package roverlab.settings;

import org.jspecify.annotations.NullMarked;
