/** Run folders: writing them safely, reading them back, and recovering them after a crash. */
@NullMarked
package roverlab.store;

import org.jspecify.annotations.NullMarked;
