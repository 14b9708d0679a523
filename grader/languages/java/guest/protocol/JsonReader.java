package plumbline.guest;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the judge's JSON, which has no whitespace between tokens, from the real stdin. */
final class JsonReader {
  private final FileInputStream input = new FileInputStream(FileDescriptor.in);
  private final JsonWriter out;
  private final byte[] bytes = new byte[1 << 16];
  private int position;
  private int limit;
  private char[] text = new char[256];

  JsonReader(JsonWriter out) {
    this.out = out;
  }

  /** Stops before a request's "cases", which come last. ArgumentReader reads those. */
  Map<String, Object> object() {
    Map<String, Object> fields = new HashMap<>();
    while (take() != '}') {
      if (peek() == '}') continue;
      String key = string();
      take(); // The colon.
      if (key.equals("cases")) break;
      fields.put(key, value());
    }
    return fields;
  }

  void skipLine() {
    while (take() != '\n') {}
  }

  /** Call it at an array's opening bracket, and again after each element. */
  boolean hasElement() {
    if (take() == ']') return false;
    if (peek() != ']') return true;
    take();
    return false;
  }

  Object value() {
    int first = peek();
    if (first == '"') return string();
    if (first == '{') return object();
    if (first == '[') {
      List<Object> items = new ArrayList<>();
      while (hasElement()) items.add(value());
      return items;
    }
    if (first < 'a') return number();
    // It is null, true or false.
    while (peek() >= 'a' && peek() <= 'z') take();
    return first == 'n' ? null : first == 't';
  }

  /** An Integer if the number fits in one, and otherwise a Double. */
  private Number number() {
    int length = 0;
    int whole = 0;
    boolean isWhole = true;
    for (int c = peek(); c != ',' && c != ']' && c != '}'; c = peek()) {
      if (c >= '0' && c <= '9') whole = whole * 10 + c - '0';
      else isWhole &= c == '-' && length == 0;
      text[length++] = (char) take();
    }
    if (isWhole && length < 10) return text[0] == '-' ? -whole : whole;
    double value = Double.parseDouble(new String(text, 0, length));
    if (value == (int) value) return (int) value;
    return value;
  }

  private String string() {
    int length = readText();
    return new String(text, 0, length);
  }

  /** Reads a string and returns its only character, or -1 if its length is not 1. */
  int character() {
    return readText() == 1 ? text[0] : -1;
  }

  private int readText() {
    int length = 0;
    take();
    for (int c = take(); c != '"'; c = take()) {
      if (length + 2 > text.length) text = Arrays.copyOf(text, 2 * text.length);
      if (c < 0x80) text[length++] = c == '\\' ? escaped() : (char) c;
      else length += Character.toChars(codePointFrom(c), text, length);
    }
    return length;
  }

  private char escaped() {
    int c = take();
    int known = "bfnrt".indexOf(c);
    if (c != 'u') return known < 0 ? (char) c : "\b\f\n\r\t".charAt(known);
    int unit = 0;
    for (int digit = 0; digit < 4; digit++) unit = unit * 16 + Character.digit(take(), 16);
    return (char) unit;
  }

  /** Decodes UTF-8. */
  private int codePointFrom(int lead) {
    int following = lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
    int codePoint = lead & (0x3f >> following);
    while (following-- > 0) codePoint = codePoint << 6 | take() & 0x3f;
    return codePoint;
  }

  int peek() {
    if (position == limit) fill();
    return bytes[position] & 0xff;
  }

  private int take() {
    if (position == limit) fill();
    return bytes[position++] & 0xff;
  }

  /** The judge may be waiting for our answers before it sends more, so they are flushed first. */
  private void fill() {
    out.flush();
    try {
      position = 0;
      limit = input.read(bytes);
    } catch (IOException e) {
      limit = -1;
    }
    if (limit < 0) Server.quit();
  }
}
