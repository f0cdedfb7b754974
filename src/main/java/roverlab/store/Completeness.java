package roverlab.store;

import com.fasterxml.jackson.databind.JsonNode;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks that what was read from a file has every part that its type does not mark nullable. */
public final class Completeness {
  private static final ClassValue<RecordComponent[]> COMPONENTS =
      new ClassValue<>() {
        @Override
        protected RecordComponent[] computeValue(Class<?> type) {
          return type.getRecordComponents();
        }
      };

  private Completeness() {}

  public static boolean isComplete(@Nullable Object value) {
    return switch (value) {
      case null -> false;
      case JsonNode json -> !json.isNull();
      case Curve _ -> true;
      case Object[] items -> isComplete(Arrays.asList(items));
      case List<?> items -> items.stream().allMatch(Completeness::isComplete);
      case Record record -> hasAllParts(record);
      default -> true;
    };
  }

  private static boolean hasAllParts(Record record) {
    try {
      for (RecordComponent component : COMPONENTS.get(record.getClass())) {
        Object part = component.getAccessor().invoke(record);
        if (part == null
            ? !component.getAnnotatedType().isAnnotationPresent(Nullable.class)
            : !isComplete(part)) {
          return false;
        }
      }
      return true;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Stored records must be public", e);
    }
  }
}
