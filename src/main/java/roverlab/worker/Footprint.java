package roverlab.worker;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import roverlab.store.RunStore;

/** Roughly how much memory an object keeps, found by following its fields. */
public final class Footprint {
  private static final int OBJECT_BYTES = 16;
  private static final int ENTRY_BYTES = 32;
  private static final int FIELD_BYTES = 6;

  /** Of a long array or collection so many are measured, and the rest taken to be like them. */
  private static final int SAMPLE = 64;

  private static final ClassValue<List<Field>> FIELDS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          List<Field> fields = new ArrayList<>();
          for (Class<?> each = type; each != null; each = each.getSuperclass()) {
            for (Field field : each.getDeclaredFields()) {
              if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                fields.add(field);
              }
            }
          }
          return fields;
        }
      };

  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

  private Footprint() {}

  public static long of(Object root) {
    return new Footprint().bytes(root);
  }

  private long bytes(@Nullable Object value) {
    if (value == null || !seen.add(value)) {
      return 0;
    }
    try {
      return OBJECT_BYTES + contents(value);
    } catch (IllegalAccessException | RuntimeException changedMeanwhile) {
      return OBJECT_BYTES;
    }
  }

  private long contents(Object value) throws IllegalAccessException {
    return switch (value) {
      case Work _, RunStore _, Enum<?> _ -> 0;
      case String text -> text.length();
      case byte[] bytes -> bytes.length;
      case double[] numbers -> 8L * numbers.length;
      case long[] numbers -> 8L * numbers.length;
      case Object[] items -> 4L * items.length + sampled(Arrays.asList(items));
      case Collection<?> items -> 4L * items.size() + sampled(items);
      case Map<?, ?> map ->
          (long) ENTRY_BYTES * map.size() + sampled(map.keySet()) + sampled(map.values());
      default -> value.getClass().isArray() ? 4L * Array.getLength(value) : fields(value);
    };
  }

  private long fields(Object value) throws IllegalAccessException {
    long bytes = 0;
    for (Field field : FIELDS.get(value.getClass())) {
      bytes += FIELD_BYTES + (field.getType().isPrimitive() ? 0 : bytes(field.get(value)));
    }
    return bytes;
  }

  private long sampled(Collection<?> items) {
    int stride = 1 + items.size() / SAMPLE;
    int index = 0;
    long bytes = 0;
    for (Object item : items) {
      if (index++ % stride == 0) {
        bytes += stride * bytes(item);
      }
    }
    return bytes;
  }
}
