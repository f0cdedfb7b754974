/** A comparison as tables and figures. */
@NullMarked
package roverlab.study.report;

import org.jspecify.annotations.NullMarked;
