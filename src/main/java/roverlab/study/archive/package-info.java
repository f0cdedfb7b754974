/** A study's folder and its zip. */
@NullMarked
package roverlab.study.archive;

import org.jspecify.annotations.NullMarked;
