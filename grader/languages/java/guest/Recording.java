package plumbline.guest;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;

/** What one call prints, and where it pauses. */
final class Recording {
  private static final int PREVIEW_LENGTH = 1000;

  /** 0 if the output is not checked. Then only its start is kept. */
  private final int outputLimit;
  /** The number of the pause that stops the call, or 0 if none does. */
  private final int lastPause;

  private final StringBuilder printed = new StringBuilder();
  private StringBuilder pauses;
  /** Bytes wait here until text follows, as a character may be written in parts. */
  private ByteArrayOutputStream bytes;

  private int pauseCount;
  /** Whether further output is discarded. */
  boolean isFull;

  Recording(int outputLimit, int lastPause) {
    this.outputLimit = outputLimit;
    this.lastPause = lastPause;
  }

  void print(String text) {
    if (bytes != null) decodeBytes();
    if (isFull || printed.append(text).length() <= limit()) return;
    isFull = true;
    printed.setLength(PREVIEW_LENGTH);
    printed.append("\u2026 [the rest is cut]");
  }

  void write(byte[] source, int offset, int length) {
    if (isFull) return;
    if (bytes == null) bytes = new ByteArrayOutputStream();
    bytes.write(source, offset, length);
    if (bytes.size() > 4 * limit()) decodeBytes();
  }

  boolean isOverLimit() {
    return isFull && outputLimit > 0;
  }

  /** Records a pause, and returns whether the call must stop there. */
  boolean pause(int milliseconds) {
    if (outputLimit > 0 && lastPause > 0) {
      pauses = pauses == null ? new StringBuilder() : pauses.append(',');
      pauses.append('[').append(length()).append(',').append(milliseconds).append(']');
    }
    return ++pauseCount == lastPause;
  }

  private int length() {
    if (bytes != null) decodeBytes();
    return printed.length();
  }

  void writePrinted(JsonWriter out) {
    if (length() > 0) out.field("printed").string(printed.toString());
  }

  void writePauses(JsonWriter out) {
    if (pauseCount > 0) out.field("pauseCount").number(pauseCount);
    if (pauses != null) out.raw(",\"pauses\":[").raw(pauses.toString()).raw(']');
  }

  private int limit() {
    return outputLimit > 0 ? outputLimit : PREVIEW_LENGTH;
  }

  private void decodeBytes() {
    String text = bytes.toString(StandardCharsets.UTF_8);
    bytes = null;
    print(text);
  }
}
