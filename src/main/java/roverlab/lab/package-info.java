/** Joins the features into one lab, for the pages and the commands. */
@NullMarked
package roverlab.lab;

import org.jspecify.annotations.NullMarked;
