package plumbline.guest;

import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Reads a case's arguments as the types that the student declared. Any type that can hold the value
 * works, so a student who writes long for int fails only the signature check.
 */
final class ArgumentReader {
  /** The method cannot take these arguments. */
  static final class NotCallable extends RuntimeException {}

  private final JsonReader in;
  private final Imports imports;

  ArgumentReader(JsonReader in, Handles handles, Callbacks callbacks) {
    this.in = in;
    imports = new Imports(handles, callbacks);
  }

  /** `required` has the signature's types, or is null if they are all simple. */
  Object[] read(Type[] types, List<?> required) {
    Object[] values = new Object[types.length];
    int count = 0;
    for (; in.hasElement(); count++) {
      require(count < types.length && (required == null || count < required.size() - 1));
      values[count] =
          required == null ? read(types[count]) : imports.convert(in.value(), types[count], required.get(count));
    }
    require(count == types.length);
    return values;
  }

  private Object read(Type declared) {
    boolean isArray = declared instanceof Class && ((Class<?>) declared).isArray() && in.peek() == '[';
    if (!isArray) return imports.convert(in.value(), declared, null);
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

  static void require(boolean condition) {
    if (!condition) throw new NotCallable();
  }
}
