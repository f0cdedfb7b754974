/** JSON Schema, derived from the records that are read and written. */
@NullMarked
package roverlab.web.schema;

import org.jspecify.annotations.NullMarked;
