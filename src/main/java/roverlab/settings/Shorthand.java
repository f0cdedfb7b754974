package roverlab.settings;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets one word stand for a whole settings record: {@code "arena": "corridor"} reads as {@code
 * "arena": {"preset": "corridor"}} when this names {@code preset}.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Shorthand {
  String value();
}
