/** The task editor, the saved tasks and their API, and a task as part of other forms. */
@NullMarked
package roverlab.web.tasks;

import org.jspecify.annotations.NullMarked;
