package plumbline.guest;

import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/** Writes values, exceptions and stack frames in the formats of types/wire.ts and sandbox/protocol.ts. */
final class ValueWriter {
  private static final int MAX_DEPTH = 16;
  private static final int MAX_FRAMES = 10;
  private static final int MAX_ERROR_LENGTH = 2000;
  private static final double MAX_SAFE_INTEGER = (1L << 53) - 1;

  private final JsonWriter out;
  private final Program program;
  private final Handles handles;

  ValueWriter(JsonWriter out, Program program, Handles handles) {
    this.handles = handles;
    this.out = out;
    this.program = program;
  }

  void value(Object value, int depth) {
    if (value instanceof char[]) chars((char[]) value);
    else if (value instanceof int[]) ints((int[]) value);
    else if (value == null || value instanceof Boolean) out.raw(String.valueOf(value));
    else if (value instanceof Character || value instanceof String) out.string(value.toString());
    else if (value instanceof Number) number((Number) value);
    else if (value instanceof Enum) out.string(((Enum<?>) value).name());
    else if (value instanceof Exports.Tagged) tagged((Exports.Tagged) value, depth);
    else if (isModuleInstance(value)) handle(value);
    else if (depth >= MAX_DEPTH) tagged("opaque", "\u2026");
    else if (value instanceof List) elements(((List<?>) value).toArray(), depth);
    else if (value instanceof Map) entries((Map<?, ?>) value, depth);
    else if (value.getClass().isArray()) elements(value, depth);
    else tagged("opaque", "a " + value.getClass().getSimpleName());
  }

  /** Reports two rows of an argument that are the same array, which the JSON would not show. */
  void sharedRows(Object[] args) {
    for (int argument = 0; argument < args.length; argument++) {
      if (!(args[argument] instanceof Object[])) continue;
      Object[] rows = (Object[]) args[argument];
      Map<Object, Integer> firstSeen = new IdentityHashMap<>();
      for (int row = 0; row < rows.length; row++) {
        if (rows[row] == null || !rows[row].getClass().isArray()) break;
        Integer earlier = firstSeen.put(rows[row], row);
        if (earlier == null) continue;
        out.field("sharedRows");
        ints(new int[] {argument, earlier, row});
        return;
      }
    }
  }

  /** A student's own exception may throw, or exit, when it is asked for its message. */
  static String describe(Throwable thrown) {
    try {
      String name = thrown.getClass().getSimpleName();
      String text = thrown.getMessage() == null ? name : name + ": " + thrown.getMessage();
      return text.substring(0, Math.min(text.length(), MAX_ERROR_LENGTH));
    } catch (Throwable another) {
      return "something that cannot be shown";
    }
  }

  void frames(StackTraceElement[] stack) {
    out.raw(",\"frames\":[");
    int count = 0;
    for (StackTraceElement frame : stack) {
      if (count == MAX_FRAMES || !program.hasClass(frame.getClassName())) continue;
      if (count++ > 0) out.raw(',');
      frame(frame.getClassName(), frame.getLineNumber());
    }
    out.raw(']');
  }

  void frame(String file, int line) {
    out.raw("{\"file\":").string(file).field("line").number(line).raw(",\"column\":0}");
  }

  /** The names of the exception's class and of its superclasses. */
  void kinds(Throwable thrown) {
    List<String> names = new ArrayList<>();
    for (Class<?> type = thrown.getClass(); type != null; type = type.getSuperclass()) names.add(type.getSimpleName());
    out.field("kinds");
    value(names, 0);
  }

  private boolean isModuleInstance(Object value) {
    return !value.getClass().isArray() && !program.ancestorModules(value.getClass()).isEmpty();
  }

  private void handle(Object value) {
    out.raw("{\"$\":\"handle\",\"id\":").number(handles.idOf(value)).raw('}');
  }

  private void tagged(Exports.Tagged value, int depth) {
    if (value.tag.equals("handle")) handle(value.contents);
    else {
      out.raw("{\"$\":\"").raw(value.tag).raw('"').field(value.field);
      value(value.contents, value.field.equals("fields") ? depth - 1 : depth);
      out.raw('}');
    }
  }

  private void entries(Map<?, ?> map, int depth) {
    List<Object> pairs = new ArrayList<>();
    for (Map.Entry<?, ?> each : map.entrySet()) pairs.add(new Object[] {each.getKey(), each.getValue()});
    out.raw("{\"$\":\"map\",\"entries\":");
    elements(pairs.toArray(), depth - 1);
    out.raw('}');
  }

  private void chars(char[] row) {
    out.raw('[');
    for (int index = 0; index < row.length; index++) {
      if (index > 0) out.raw(',');
      out.raw('"').character(row[index]).raw('"');
    }
    out.raw(']');
  }

  private void ints(int[] row) {
    out.raw('[');
    for (int index = 0; index < row.length; index++) {
      if (index > 0) out.raw(',');
      out.number(row[index]);
    }
    out.raw(']');
  }

  private void elements(Object array, int depth) {
    out.raw('[');
    for (int index = 0, length = Array.getLength(array); index < length; index++) {
      if (index > 0) out.raw(',');
      value(array instanceof Object[] ? ((Object[]) array)[index] : Array.get(array, index), depth + 1);
    }
    out.raw(']');
  }

  private void number(Number number) {
    // 0.1f is 0.1, and not 0.10000000149.
    double value = number instanceof Float ? Double.parseDouble(number.toString()) : number.doubleValue();
    String digits = Math.abs(value) > MAX_SAFE_INTEGER ? digitsOf(number) : null;
    if (digits != null) tagged("bigint", digits);
    else if (value == (int) value) out.number((int) value);
    else if (Double.isFinite(value)) out.raw(Double.toString(value));
    else tagged("number", Double.toString(value));
  }

  /** The digits of a whole number whose type stores it exactly. Null for any other number. */
  private static String digitsOf(Number number) {
    if (number instanceof BigDecimal) {
      BigDecimal decimal = ((BigDecimal) number).stripTrailingZeros();
      return decimal.scale() <= 0 ? decimal.toPlainString() : null;
    }
    boolean isExact = number instanceof Long || number instanceof BigInteger || number instanceof AtomicLong;
    return isExact ? number.toString() : null;
  }

  private void tagged(String tag, String text) {
    out.raw("{\"$\":\"").raw(tag).raw("\",\"text\":").string(text).raw('}');
  }
}
