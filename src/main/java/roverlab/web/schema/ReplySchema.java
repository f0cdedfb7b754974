package roverlab.web.schema;

import static roverlab.web.schema.Definitions.object;
import static roverlab.web.schema.Definitions.ofType;
import static roverlab.web.schema.Definitions.orNull;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.ClassUtil;
import java.lang.reflect.AnnotatedArrayType;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import roverlab.core.Text;
import roverlab.settings.Json;

/** Describes what Jackson writes for a record, down to which values may be null or left out. */
public record ReplySchema(Definitions definitions) {
  public ObjectNode of(Class<?> type) {
    Class<?> plain = Objects.requireNonNullElse(ClassUtil.primitiveType(type), type);
    if (plain == int.class || plain == long.class) {
      return ofType("integer");
    } else if (plain == double.class || plain == Number.class) {
      // NaN and infinity are written as null.
      return orNull(ofType("number"));
    } else if (plain == boolean.class) {
      return ofType("boolean");
    } else if (type == String.class || type == Text.class) {
      return ofType("string");
    } else if (type.isEnum()) {
      return object().set("enum", Json.MAPPER.valueToTree(List.of(type.getEnumConstants())));
    } else if (type.isRecord()) {
      return definitions.refer(type, "", () -> addComponents(type, ofType("object")));
    } else if (type.isSealed()) {
      ObjectNode schema = object();
      List.of(type.getPermittedSubclasses())
          .forEach(one -> schema.withArrayProperty("anyOf").add(of(one)));
      return schema;
    }
    return object();
  }

  private ObjectNode addComponents(Class<?> record, ObjectNode schema) {
    for (RecordComponent component : record.getRecordComponents()) {
      Method accessor = component.getAccessor();
      if (accessor.isAnnotationPresent(JsonUnwrapped.class)) {
        addComponents(component.getType(), schema);
      } else if (!accessor.isAnnotationPresent(JsonIgnore.class)) {
        JsonSerialize own = accessor.getAnnotation(JsonSerialize.class);
        boolean inParts = own != null && own.using() == Json.AsStored.class;
        schema
            .withObjectProperty("properties")
            .set(
                component.getName(),
                inParts ? orNull(ofType("object")) : of(component.getAnnotatedType()));
        boolean omits =
            accessor.isAnnotationPresent(JsonInclude.class)
                || (record.isAnnotationPresent(JsonInclude.class)
                    && component.getAnnotatedType().isAnnotationPresent(Nullable.class));
        if (!omits) {
          schema.withArrayProperty("required").add(component.getName());
        }
      }
    }
    return schema;
  }

  private ObjectNode of(AnnotatedType use) {
    Class<?> type = Json.MAPPER.constructType(use.getType()).getRawClass();
    ObjectNode schema =
        switch (use) {
          case AnnotatedArrayType array ->
              ofType("array").set("items", of(array.getAnnotatedGenericComponentType()));
          case AnnotatedParameterizedType list when Collection.class.isAssignableFrom(type) ->
              ofType("array").set("items", of(list.getAnnotatedActualTypeArguments()[0]));
          case AnnotatedParameterizedType map when Map.class.isAssignableFrom(type) ->
              ofType("object")
                  .set("additionalProperties", of(map.getAnnotatedActualTypeArguments()[1]));
          default -> of(type);
        };
    return use.isAnnotationPresent(Nullable.class) ? orNull(schema) : schema;
  }
}
