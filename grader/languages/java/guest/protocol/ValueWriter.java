package plumbline.guest;

import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/** Writes what a call left behind, in the terms of sandbox/values.ts and sandbox/protocol.ts. */
final class ValueWriter {
  private static final int DEEPEST = 16;
  private static final int MOST_FRAMES = 10;
  private static final int LONGEST_ERROR = 2000;
  private static final double LARGEST_SAFE_INTEGER = (1L << 53) - 1;

  private final JsonWriter answers;
  private final Program program;
  private final Handles handles;

  ValueWriter(JsonWriter answers, Program program, Handles handles) {
    this.handles = handles;
    this.answers = answers;
    this.program = program;
  }

  void value(Object value, int depth) {
    if (value instanceof char[]) chars((char[]) value);
    else if (value instanceof int[]) ints((int[]) value);
    else if (value == null || value instanceof Boolean) answers.raw(String.valueOf(value));
    else if (value instanceof Character || value instanceof String) answers.string(value.toString());
    else if (value instanceof Number) number((Number) value);
    else if (value instanceof Enum) answers.string(((Enum<?>) value).name());
    else if (isOfModule(value)) answers.raw("{\"$\":\"handle\",\"id\":").number(handles.idOf(value)).raw('}');
    else if (depth >= DEEPEST) tagged("opaque", "\u2026");
    else if (value instanceof List) elements(((List<?>) value).toArray(), depth);
    else if (value instanceof Map) entries((Map<?, ?>) value, depth);
    else if (value.getClass().isArray()) elements(value, depth);
    else tagged("opaque", "a " + value.getClass().getSimpleName());
  }

  /** Writing copies each row, and would hide that a change to one now changes another. */
  void sharedRows(Object[] args) {
    for (int argument = 0; argument < args.length; argument++) {
      if (!(args[argument] instanceof Object[])) continue;
      Object[] rows = (Object[]) args[argument];
      Map<Object, Integer> firstSeen = new IdentityHashMap<>();
      for (int row = 0; row < rows.length; row++) {
        if (rows[row] == null || !rows[row].getClass().isArray()) break;
        Integer earlier = firstSeen.put(rows[row], row);
        if (earlier == null) continue;
        answers.raw(",\"sharedRows\":");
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
      return text.substring(0, Math.min(text.length(), LONGEST_ERROR));
    } catch (Throwable another) {
      return "something that cannot be shown";
    }
  }

  void frames(StackTraceElement[] stack) {
    answers.raw(",\"frames\":[");
    int count = 0;
    for (StackTraceElement frame : stack) {
      if (count == MOST_FRAMES || !program.holds(frame.getClassName())) continue;
      if (count++ > 0) answers.raw(',');
      frame(frame.getClassName(), frame.getLineNumber());
    }
    answers.raw(']');
  }

  void frame(String file, int line) {
    answers.raw("{\"file\":").string(file).raw(",\"line\":").number(line).raw(",\"column\":0}");
  }

  /** The names of its class and of those above it. */
  void kinds(Throwable thrown) {
    List<String> names = new ArrayList<>();
    for (Class<?> type = thrown.getClass(); type != null; type = type.getSuperclass()) names.add(type.getSimpleName());
    answers.raw(",\"kinds\":");
    value(names, 0);
  }

  private boolean isOfModule(Object value) {
    return !value.getClass().isArray() && !program.modulesAbove(value.getClass()).isEmpty();
  }

  private void entries(Map<?, ?> map, int depth) {
    List<Object> pairs = new ArrayList<>();
    for (Map.Entry<?, ?> each : map.entrySet()) pairs.add(new Object[] {each.getKey(), each.getValue()});
    answers.raw("{\"$\":\"map\",\"entries\":");
    elements(pairs.toArray(), depth - 1);
    answers.raw('}');
  }

  private void chars(char[] row) {
    answers.raw('[');
    for (int index = 0; index < row.length; index++) {
      if (index > 0) answers.raw(',');
      answers.raw('"').character(row[index]).raw('"');
    }
    answers.raw(']');
  }

  private void ints(int[] row) {
    answers.raw('[');
    for (int index = 0; index < row.length; index++) {
      if (index > 0) answers.raw(',');
      answers.number(row[index]);
    }
    answers.raw(']');
  }

  private void elements(Object array, int depth) {
    answers.raw('[');
    for (int index = 0, length = Array.getLength(array); index < length; index++) {
      if (index > 0) answers.raw(',');
      value(array instanceof Object[] ? ((Object[]) array)[index] : Array.get(array, index), depth + 1);
    }
    answers.raw(']');
  }

  private void number(Number number) {
    double value = number.doubleValue();
    String digits = Math.abs(value) > LARGEST_SAFE_INTEGER ? digitsOf(number) : null;
    if (digits != null) tagged("bigint", digits);
    else if (value == (int) value) answers.number((int) value);
    else if (Double.isFinite(value)) answers.raw(Double.toString(value));
    else tagged("number", Double.toString(value));
  }

  /** Of a whole number that is kept exactly, as a double is not. Null for any other. */
  private static String digitsOf(Number number) {
    if (number instanceof BigDecimal) {
      BigDecimal decimal = ((BigDecimal) number).stripTrailingZeros();
      return decimal.scale() <= 0 ? decimal.toPlainString() : null;
    }
    boolean isExact = number instanceof Long || number instanceof BigInteger || number instanceof AtomicLong;
    return isExact ? number.toString() : null;
  }

  private void tagged(String tag, String text) {
    answers.raw("{\"$\":\"").raw(tag).raw("\",\"text\":").string(text).raw('}');
  }
}
