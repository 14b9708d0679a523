package plumbline.guest;

import java.io.PrintStream;
import java.lang.reflect.Array;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

/** Reads the JSON of a ValueType (types/value-type.ts). Each method accepts null, for a type that is not known. */
final class RequiredTypes {
  private RequiredTypes() {}

  static Object part(Object type, String name) {
    Map<?, ?> bare = bare(type);
    return bare == null ? null : bare.get(name);
  }

  static boolean is(Object type, String kind) {
    return kind.equals(part(type, "kind"));
  }

  /** Whether null must be reported as JavaScript's `undefined`. */
  static boolean takesUndefined(Object type) {
    List<?> options = type == null ? null : (List<?>) ((Map<?, ?>) type).get("options");
    return options != null && options.contains(Map.of("kind", "literal"));
  }

  static List<Object> fieldNames(Object type) {
    List<Object> names = new ArrayList<>();
    if (is(type, "record")) for (Object field : (List<?>) part(type, "fields")) names.add(((Map<?, ?>) field).get("name"));
    return names;
  }

  static Object field(Object type, Object name) {
    int index = fieldNames(type).indexOf(name);
    if (index < 0) return null;
    Object fieldType = ((Map<?, ?>) ((List<?>) part(type, "fields")).get(index)).get("type");
    boolean isSelf = is(fieldType, "any") && part(fieldType, "name").equals(part(type, "name"));
    return isSelf ? type : fieldType;
  }

  /** The class for a value that has no declared type. */
  static Class<?> classOf(Object type) {
    if (is(type, "array")) {
      Object element = part(type, "of");
      return Array.newInstance(primitiveOf(classOf(element), element), 0).getClass();
    }
    if (!is(type, "scalar")) return Object.class;
    switch ((String) part(type, "name")) {
      case "byte":
        return Byte.class;
      case "short":
        return Short.class;
      case "int":
        return Integer.class;
      case "long":
        return Long.class;
      case "float":
        return Float.class;
      case "double":
        return Double.class;
      case "boolean":
        return Boolean.class;
      case "char":
        return Character.class;
      case "String":
        return String.class;
      case "BigInteger":
        return BigInteger.class;
      case "Scanner":
        return Scanner.class;
      case "PrintStream":
        return PrintStream.class;
      default:
        return Object.class;
    }
  }

  private static Class<?> primitiveOf(Class<?> boxed, Object type) {
    if (part(type, "mayBeNull") != null) return boxed;
    List<Class<?>> primitives =
        List.of(byte.class, short.class, int.class, long.class, float.class, double.class, boolean.class, char.class);
    for (Class<?> each : primitives) if (each.getName().equals(part(type, "name"))) return each;
    return boxed;
  }

  /** Without the wrappers that Java does not have: nullable, and a union with null or undefined. */
  private static Map<?, ?> bare(Object type) {
    Map<?, ?> map = (Map<?, ?>) type;
    if (map == null) return null;
    if (map.get("kind").equals("nullable")) return bare(map.get("of"));
    if (!map.get("kind").equals("union")) return map;
    for (Object option : (List<?>) map.get("options")) if (!is(option, "literal")) return bare(option);
    return map;
  }
}
