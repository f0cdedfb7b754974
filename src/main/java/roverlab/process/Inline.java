package roverlab.process;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a call that the far end of a {@link Link} handles on the thread that reads the link: at
 * once, and in the order sent. Its handler must be quick, and must not call back and wait.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Inline {
  /** False to send the call and go on; a closed link then drops it. */
  boolean waits() default true;
}
