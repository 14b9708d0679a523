package plumbline.guest;

import static plumbline.guest.ArgumentReader.require;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Parameter;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Scanner;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Converts a value from its JSON form (types/wire.ts) to the type that the student declared. Where that says too
 * little, as Object or T does, the required type (types/value-type.ts) decides. It may be null.
 */
final class Imports {
  private final Handles handles;
  private final Callbacks callbacks;

  Imports(Handles handles, Callbacks callbacks) {
    this.handles = handles;
    this.callbacks = callbacks;
  }

  Object convert(Object value, Type declared, Object required) {
    Class<?> type = Generics.classOf(declared);
    if (type == Object.class) type = RequiredTypes.classOf(required);
    if (value instanceof List) return sequence((List<?>) value, declared, type, required);
    if (value instanceof Map) return tagged((Map<?, ?>) value, declared, type, required);
    return scalar(value, type);
  }

  private Object tagged(Map<?, ?> value, Type declared, Class<?> type, Object required) {
    String text = (String) value.get("text");
    switch ((String) value.get("$")) {
      case "handle":
        return scalar(handles.find(value.get("id")), type);
      case "bigint":
        return scalar(new BigInteger(text), type);
      case "number":
        return scalar(Double.valueOf(text), type);
      case "undefined":
        return scalar(null, type);
      case "set":
      case "unordered":
        return sequence((List<?>) value.get("items"), declared, type, required);
      case "map":
        return map((List<?>) value.get("entries"), declared, type, required);
      case "object":
        List<?> fields = (List<?>) value.get("fields");
        if (Map.class.isAssignableFrom(type)) return map(fields, declared, type, required);
        return record(fields, type, required);
      case "function":
        return callbacks.create((Map<?, ?>) value.get("code"), declared, required, this);
      default:
        throw new ArgumentReader.NotCallable();
    }
  }

  private Object sequence(List<?> items, Type declared, Class<?> type, Object required) {
    Type element = type.isArray() && declared == Object.class ? type.getComponentType() : Generics.partOf(declared, 0);
    List<Object> values = new ArrayList<>();
    for (Object item : items) values.add(convert(item, element, RequiredTypes.part(required, "of")));
    if (type == Iterator.class) return values.iterator();
    if (!type.isArray()) {
      Collection<Object> collection = emptyCollection(type);
      collection.addAll(values);
      return collection;
    }
    Object array = Array.newInstance(type.getComponentType(), values.size());
    for (int index = 0; index < values.size(); index++) Array.set(array, index, values.get(index));
    return array;
  }

  private static Collection<Object> emptyCollection(Class<?> type) {
    if (type.isAssignableFrom(ArrayList.class)) return new ArrayList<>();
    if (type.isAssignableFrom(LinkedList.class)) return new LinkedList<>();
    if (type.isAssignableFrom(LinkedHashSet.class)) return new LinkedHashSet<>();
    if (type.isAssignableFrom(TreeSet.class)) return new TreeSet<>();
    if (type.isAssignableFrom(Stack.class)) return new Stack<>();
    if (type == ArrayDeque.class) return new ArrayDeque<>();
    require(type == PriorityQueue.class);
    return new PriorityQueue<>();
  }

  private Object map(List<?> entries, Type declared, Class<?> type, Object required) {
    Map<Object, Object> map = type.isAssignableFrom(LinkedHashMap.class) ? new LinkedHashMap<>() : new TreeMap<>();
    require(type.isInstance(map));
    for (Object each : entries) {
      List<?> pair = (List<?>) each;
      map.put(
          convert(pair.get(0), Generics.partOf(declared, 0), RequiredTypes.part(required, "key")),
          convert(pair.get(1), Generics.partOf(declared, 1), RequiredTypes.part(required, "of")));
    }
    return map;
  }

  /** A record, or any class with a constructor that takes the fields. They are matched by name if possible. */
  private Object record(List<?> fields, Class<?> type, Object required) {
    Map<Object, Object> byName = new LinkedHashMap<>();
    for (Object each : fields) byName.put(((List<?>) each).get(0), ((List<?>) each).get(1));
    List<Object> names = RequiredTypes.fieldNames(required);
    if (names.isEmpty()) names.addAll(byName.keySet());
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      if (constructor.getParameterCount() != names.size()) continue;
      Parameter[] parameters = constructor.getParameters();
      Object[] values = new Object[parameters.length];
      for (int index = 0; index < values.length; index++) {
        Object name = names.contains(parameters[index].getName()) ? parameters[index].getName() : names.get(index);
        Type declared = parameters[index].getParameterizedType();
        values[index] = convert(byName.get(name), declared, RequiredTypes.field(required, name));
      }
      return instantiate(constructor, values);
    }
    throw new ArgumentReader.NotCallable();
  }

  private static Object instantiate(Constructor<?> constructor, Object[] values) {
    try {
      constructor.setAccessible(true);
      return constructor.newInstance(values);
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof Error) throw (Error) e.getCause();
      throw new IllegalArgumentException(e.getCause().getMessage(), e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new ArgumentReader.NotCallable();
    }
  }

  private static Object scalar(Object value, Class<?> type) {
    if (value == null ? !type.isPrimitive() : type.isInstance(value)) return value;
    if (type.isEnum()) return constant(value, type);
    if (value instanceof Integer && type == int.class) return value;
    if (value instanceof Boolean && type == boolean.class) return value;
    if (value instanceof Number) return number((Number) value, type);
    require(value instanceof String);
    String text = (String) value;
    if (type == Scanner.class) return new Scanner(text);
    if (type.isAssignableFrom(Exports.Capture.class)) return new Exports.Capture();
    require((type == char.class || type == Character.class) && text.length() == 1);
    return text.charAt(0);
  }

  private static Object constant(Object name, Class<?> type) {
    for (Object constant : type.getEnumConstants()) if (((Enum<?>) constant).name().equals(name)) return constant;
    throw new ArgumentReader.NotCallable();
  }

  private static Object number(Number value, Class<?> type) {
    if (type == double.class || type == Double.class) return value.doubleValue();
    if (type == float.class || type == Float.class) return value.floatValue();
    BigInteger whole = wholeOf(value);
    int bits = whole.bitLength();
    if (type == BigInteger.class) return whole;
    if ((type == byte.class || type == Byte.class) && bits < Byte.SIZE) return whole.byteValue();
    if ((type == short.class || type == Short.class) && bits < Short.SIZE) return whole.shortValue();
    if ((type == int.class || type == Integer.class) && bits < Integer.SIZE) return whole.intValue();
    require((type == long.class || type == Long.class) && bits < Long.SIZE);
    return whole.longValue();
  }

  private static BigInteger wholeOf(Number value) {
    if (value instanceof BigInteger) return (BigInteger) value;
    if (value instanceof Integer) return BigInteger.valueOf(value.intValue());
    require(value.doubleValue() % 1 == 0);
    return new BigDecimal(value.doubleValue()).toBigInteger();
  }
}
