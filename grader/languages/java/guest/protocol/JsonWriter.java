package plumbline.guest;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Arrays;

/** Writes lines of JSON to the real stdout. {@link #flush} sends the complete ones. */
final class JsonWriter {
  /** The line is longer than its limit. */
  static final class ResultTooLarge extends RuntimeException {}

  private final FileOutputStream output = new FileOutputStream(FileDescriptor.out);
  private byte[] bytes = new byte[1 << 16];
  private int lineStart;
  private int size;
  int maxLineLength = Integer.MAX_VALUE;

  JsonWriter raw(char c) {
    if (size == bytes.length) grow();
    bytes[size++] = (byte) c;
    return this;
  }

  @SuppressWarnings("deprecation") // It copies ASCII in one step.
  JsonWriter raw(String ascii) {
    while (size + ascii.length() > bytes.length) grow();
    ascii.getBytes(0, ascii.length(), bytes, size);
    size += ascii.length();
    return this;
  }

  /** Starts any field of an object but the first. */
  JsonWriter field(String name) {
    return raw(",\"").raw(name).raw("\":");
  }

  JsonWriter number(int value) {
    if (value < 0) return raw(Integer.toString(value));
    if (value >= 10) number(value / 10);
    return raw((char) ('0' + value % 10));
  }

  JsonWriter string(String text) {
    raw('"');
    for (char c : text.toCharArray()) character(c);
    return raw('"');
  }

  JsonWriter character(char c) {
    if (c >= ' ' && c < 0x7f && c != '"' && c != '\\') return raw(c);
    if (c == '\n') return raw('\\').raw('n');
    return raw("\\u").raw(Integer.toHexString(0x10000 | c).substring(1));
  }

  int lineLength() {
    return size - lineStart;
  }

  void cutLineTo(int length) {
    size = lineStart + length;
  }

  void endLine() {
    raw('\n');
    lineStart = size;
  }

  void flush() {
    try {
      if (lineStart > 0) output.write(bytes, 0, lineStart);
    } catch (IOException e) {
      Server.quit();
    }
    size -= lineStart;
    System.arraycopy(bytes, lineStart, bytes, 0, size);
    lineStart = 0;
  }

  private void grow() {
    if (lineLength() > maxLineLength) throw new ResultTooLarge();
    bytes = Arrays.copyOf(bytes, 2 * bytes.length);
  }
}
