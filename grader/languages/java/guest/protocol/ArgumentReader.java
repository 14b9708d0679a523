package plumbline.guest;

import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Reads a case's arguments as the types that the student declared. Any type that can hold the value
 * works, so a student who writes long for int fails only the signature check.
 */
final class ArgumentReader {
  /** The method cannot take these arguments. */
  static final class NotCallable extends RuntimeException {}

  private final JsonReader in;
  private final Handles handles;

  ArgumentReader(JsonReader in, Handles handles) {
    this.in = in;
    this.handles = handles;
  }

  Object[] read(Type[] types) {
    Object[] values = new Object[types.length];
    int count = 0;
    for (; in.hasElement(); count++) {
      require(count < types.length);
      values[count] = read(types[count]);
    }
    require(count == types.length);
    return values;
  }

  private Object read(Type declared) {
    boolean isArray = declared instanceof Class && ((Class<?>) declared).isArray() && in.peek() == '[';
    if (!isArray) return convert(in.value(), declared);
    Class<?> type = (Class<?>) declared;
    if (type == char[].class) return readChars();
    Class<?> element = type.getComponentType();
    List<Object> items = new ArrayList<>();
    while (in.hasElement()) items.add(read(element));
    Object array = Array.newInstance(element, items.size());
    if (array instanceof Object[]) return items.toArray((Object[]) array);
    for (int index = 0; index < items.size(); index++) Array.set(array, index, items.get(index));
    return array;
  }

  /** Grids of characters are most of what some assignments send. */
  private char[] readChars() {
    char[] chars = new char[16];
    int count = 0;
    while (in.hasElement()) {
      int c = in.peek() == '"' ? in.character() : -1;
      if (c < 0) throw new NotCallable();
      if (count == chars.length) chars = Arrays.copyOf(chars, 2 * count);
      chars[count++] = (char) c;
    }
    return Arrays.copyOf(chars, count);
  }

  private Object convert(Object value, Type declared) {
    Class<?> type = Generics.classOf(declared);
    if (value == null && !type.isPrimitive()) return null;
    if (value instanceof List) return sequence((List<?>) value, declared, type);
    if (value instanceof Map) {
      Map<?, ?> tagged = (Map<?, ?>) value;
      if (tagged.containsKey("entries")) return map(tagged, declared, type);
      value = untag(tagged);
    }
    if (type.isInstance(value)) return value;
    if (type.isEnum()) return constant(value, type);
    if (value instanceof Integer && type == int.class) return value;
    if (value instanceof Boolean && type == boolean.class) return value;
    if (value instanceof Number) return convert((Number) value, type);
    require(type == char.class || type == Character.class);
    require(value instanceof String && ((String) value).length() == 1);
    return ((String) value).charAt(0);
  }

  private Object sequence(List<?> items, Type declared, Class<?> type) {
    Type element = Generics.partOf(declared, 0);
    if (type.isArray()) {
      Object array = Array.newInstance(type.getComponentType(), items.size());
      for (int index = 0; index < items.size(); index++) Array.set(array, index, convert(items.get(index), element));
      return array;
    }
    List<Object> list = type == LinkedList.class ? new LinkedList<>() : new ArrayList<>();
    require(type.isInstance(list));
    for (Object item : items) list.add(convert(item, element));
    return list;
  }

  private Object map(Map<?, ?> tagged, Type declared, Class<?> type) {
    Map<Object, Object> map = type.isAssignableFrom(LinkedHashMap.class) ? new LinkedHashMap<>() : new TreeMap<>();
    require(type.isInstance(map));
    for (Object each : (List<?>) tagged.get("entries")) {
      List<?> pair = (List<?>) each;
      map.put(convert(pair.get(0), Generics.partOf(declared, 0)), convert(pair.get(1), Generics.partOf(declared, 1)));
    }
    return map;
  }

  private static Object constant(Object name, Class<?> type) {
    for (Object constant : type.getEnumConstants()) if (((Enum<?>) constant).name().equals(name)) return constant;
    throw new NotCallable();
  }

  private static Object convert(Number value, Class<?> type) {
    if (type == double.class || type == Double.class) return value.doubleValue();
    if (type == float.class || type == Float.class) return value.floatValue();
    BigInteger whole = wholeOf(value);
    if (type == BigInteger.class) return whole;
    if ((type == int.class || type == Integer.class) && whole.bitLength() < Integer.SIZE) return whole.intValue();
    require((type == long.class || type == Long.class) && whole.bitLength() < Long.SIZE);
    return whole.longValue();
  }

  private static BigInteger wholeOf(Number value) {
    if (value instanceof BigInteger) return (BigInteger) value;
    if (value instanceof Integer) return BigInteger.valueOf(value.intValue());
    require(value.doubleValue() % 1 == 0);
    return new BigDecimal(value.doubleValue()).toBigInteger();
  }

  private Object untag(Map<?, ?> tagged) {
    if (tagged.get("$").equals("handle")) return handles.find(tagged.get("id"));
    String text = (String) tagged.get("text");
    return tagged.get("$").equals("bigint") ? new BigInteger(text) : Double.valueOf(text);
  }

  private static void require(boolean condition) {
    if (!condition) throw new NotCallable();
  }
}
