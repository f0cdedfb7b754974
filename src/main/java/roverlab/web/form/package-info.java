/** HTML forms derived from settings records, and the JSON that a posted one stands for. */
@NullMarked
package roverlab.web.form;

import org.jspecify.annotations.NullMarked;
