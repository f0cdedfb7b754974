/** What a study is asked to do: its plan, the arms that this expands to, and what it will cost. */
@NullMarked
package roverlab.study.plan;

import org.jspecify.annotations.NullMarked;
