package roverlab.settings;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Names and describes one member of a {@link OneOf} family. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Kind {
  /** The value of {@code "type"} that picks it. */
  String type();

  String title();

  /** A few sentences for someone new to it. */
  String about();

  /** Its update rule or reward, as a formula. */
  String rule() default "";

  /** False for one that forms leave out, since nobody can start it from there. */
  boolean offered() default true;
}
