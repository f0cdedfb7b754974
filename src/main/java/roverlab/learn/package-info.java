/** The settings of each learner. The methods themselves have a folder each. */
@NullMarked
package roverlab.learn;

import org.jspecify.annotations.NullMarked;
