/** One model of a chart: Chart.js draws it in the page, and the server draws it for export. */
@NullMarked
package roverlab.figure;

import org.jspecify.annotations.NullMarked;
