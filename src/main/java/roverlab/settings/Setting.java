package roverlab.settings;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a record component as a setting. It may be a number, boolean, string, enum, another
 * settings record, a {@link OneOf} family, a list of these, or a {@code JsonNode} taken as it is.
 *
 * <p>A setting that several records have is declared once, on an annotation that they all use.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.RECORD_COMPONENT, ElementType.ANNOTATION_TYPE})
public @interface Setting {
  String label();

  /** One line, for the form and the schema. */
  String help();

  /**
   * The default, as JSON or a bare word: "0.1", "printed", "{}", "[]". Without one the setting is
   * required, unless it is {@code @Nullable}.
   */
  String initial() default "";

  /** The least value of a number, or the least length of a string or list. */
  double min() default Double.NEGATIVE_INFINITY;

  /** The greatest value of a number, or the greatest length of a string or list. */
  double max() default Double.POSITIVE_INFINITY;

  String unit() default "";

  /** A word that may stand in place of a list. It is read as the empty list, and written for it. */
  String orWord() default "";

  /** The runs that use it. Any other leaves it out of its record. */
  Use usedIn() default Use.EVERY_RUN;

  /** Each includes the runs of those after it. */
  enum Use {
    EVERY_RUN,
    /** In the simulator, and on the simulated robot. */
    REHEARSAL,
    SIMULATOR
  }

  /** Folded away in the form until asked for. */
  boolean advanced() default false;
}
