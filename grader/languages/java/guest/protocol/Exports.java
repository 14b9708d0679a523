package plumbline.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;

/** Converts a student's value to what ValueWriter writes for its required type. A value of another type is kept. */
final class Exports {
  /** Beyond this, an iterator is taken to be endless. */
  private static final int MAX_ELEMENTS = 500_000;

  private static final int MAX_DEPTH = 16;

  /** One of the tagged objects of types/wire.ts. */
  static final class Tagged {
    final String tag;
    final String field;
    final Object contents;

    Tagged(String tag, String field, Object contents) {
      this.tag = tag;
      this.field = field;
      this.contents = contents;
    }
  }

  /** The PrintStream that a check passes. */
  static final class Capture extends PrintStream {
    private final OutputStream bytes;

    Capture() {
      super(new ByteArrayOutputStream(), true, UTF_8);
      bytes = out;
    }

    String text() {
      return ((ByteArrayOutputStream) bytes).toString(UTF_8);
    }
  }

  private Exports() {}

  /** `types` has the parameters' types, and then the result's. */
  static Object result(Object value, List<?> types) {
    return convert(value, types.get(types.size() - 1), 0);
  }

  static Object[] arguments(Object[] args, List<?> types) {
    Object[] converted = new Object[args.length];
    for (int index = 0; index < args.length; index++) converted[index] = convert(args[index], types.get(index), 0);
    return converted;
  }

  static Object convert(Object value, Object type, int depth) {
    if (value == null) return RequiredTypes.takesUndefined(type) ? new Tagged("undefined", "text", "") : null;
    if (type == null || depth > MAX_DEPTH) return value;
    if (value instanceof Capture) return ((Capture) value).text();
    switch ((String) RequiredTypes.part(type, "kind")) {
      case "scalar":
        boolean isWhole = value instanceof BigInteger || value instanceof Long || value instanceof Integer;
        boolean isBig = isWhole && RequiredTypes.classOf(type) == BigInteger.class;
        return isBig ? new Tagged("bigint", "text", value.toString()) : value;
      case "function":
        return new Tagged("handle", "id", value);
      case "array":
        // An array of arrays is kept as it is, so that rows that are the same array can be found.
        boolean isFlat = value instanceof Object[] && !(value.getClass().getComponentType().isArray());
        return isFlat ? elements(Arrays.asList((Object[]) value).iterator(), type, depth) : value;
      case "list":
        return list(value, type, depth);
      case "set":
        if (!(value instanceof Set)) return value;
        return new Tagged("set", "items", elements(((Set<?>) value).iterator(), type, depth));
      case "map":
      case "dictionary":
        return value instanceof Map ? entries((Map<?, ?>) value, type, depth) : value;
      case "record":
        return record(value, type, depth);
      default:
        return value;
    }
  }

  private static Object list(Object value, Object type, int depth) {
    boolean needsList = ((String) RequiredTypes.part(type, "name")).endsWith("List");
    if (needsList ? !(value instanceof List) : !(value instanceof Iterable || value instanceof Iterator)) return value;
    Iterator<?> iterator = value instanceof Iterator ? (Iterator<?>) value : inOrder((Iterable<?>) value).iterator();
    List<Object> items = elements(iterator, type, depth);
    if (items.size() == MAX_ELEMENTS) return new Tagged("opaque", "text", "an iterator that never ends");
    boolean isHashed = iterator.getClass().getName().matches("java\\.util\\.(HashMap|Hashtable|PriorityQueue)\\$.*");
    return isHashed ? new Tagged("unordered", "items", items) : items;
  }

  /** A priority queue iterates in no particular order. */
  private static Iterable<?> inOrder(Iterable<?> items) {
    if (!(items instanceof PriorityQueue)) return items;
    PriorityQueue<?> copy = new PriorityQueue<>((PriorityQueue<?>) items);
    List<Object> sorted = new ArrayList<>();
    while (!copy.isEmpty()) sorted.add(copy.poll());
    return sorted;
  }

  private static List<Object> elements(Iterator<?> iterator, Object type, int depth) {
    Object element = RequiredTypes.part(type, "of");
    List<Object> items = new ArrayList<>();
    while (items.size() < MAX_ELEMENTS && iterator.hasNext()) items.add(convert(iterator.next(), element, depth + 1));
    return items;
  }

  private static Object entries(Map<?, ?> map, Object type, int depth) {
    Map<Object, Object> converted = new LinkedHashMap<>();
    List<Object> fields = new ArrayList<>();
    for (Map.Entry<?, ?> each : map.entrySet()) {
      Object value = convert(each.getValue(), RequiredTypes.part(type, "of"), depth + 1);
      converted.put(convert(each.getKey(), RequiredTypes.part(type, "key"), depth + 1), value);
      fields.add(new Object[] {String.valueOf(each.getKey()), value});
    }
    return RequiredTypes.is(type, "map") ? converted : new Tagged("object", "fields", fields);
  }

  private static Object record(Object value, Object type, int depth) {
    List<Object> fields = new ArrayList<>();
    for (Object name : RequiredTypes.fieldNames(type)) {
      try {
        Field field = value.getClass().getDeclaredField((String) name);
        field.setAccessible(true);
        fields.add(new Object[] {name, convert(field.get(value), RequiredTypes.field(type, name), depth + 1)});
      } catch (ReflectiveOperationException | RuntimeException e) {
        return new Tagged("opaque", "text", "a " + value.getClass().getSimpleName() + " without a field " + name);
      }
    }
    return new Tagged("object", "fields", fields);
  }
}
