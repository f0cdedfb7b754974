/** Computes in a process of low priority, whose cores and memory are shared by person. */
@NullMarked
package roverlab.worker;

import org.jspecify.annotations.NullMarked;
