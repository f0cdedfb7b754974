package roverlab.settings;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Ready-made settings of a {@link Kind} record, in the resources {@code /folder/name.json}. Each
 * name may stand where the record's type does, and any settings beside it replace the preset's own.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface ReadyMade {
  String folder();

  String[] names();
}
