package plumbline.guest;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** A student's System.in. As at a terminal, no read takes more than a line, so a program may use several Scanners. */
final class StandardInput extends InputStream {
  private final byte[] bytes;
  /** 0 if the check gives no input. Then reads at the end are not counted. */
  private final int maxReadsAtEnd;

  private int position;
  private boolean hasJustRead;
  private boolean isClosed;
  private int readsAtEnd;
  private boolean wasReadWhenClosed;

  StandardInput(String text, int maxReadsAtEnd) {
    bytes = text.getBytes(StandardCharsets.UTF_8);
    this.maxReadsAtEnd = maxReadsAtEnd;
  }

  @Override
  public int read() throws IOException {
    return isAtEnd() ? -1 : bytes[position++] & 0xff;
  }

  @Override
  public int read(byte[] target, int offset, int length) throws IOException {
    if (length == 0) return 0;
    if (isAtEnd()) return -1;
    int count = 0;
    while (count < length && position < bytes.length) {
      byte next = bytes[position++];
      target[offset + count++] = next;
      if (next == '\n') break;
    }
    hasJustRead = true;
    return count;
  }

  /** Java's readers call this right after a read, and would buffer the next line too unless it returns 0. */
  @Override
  public int available() throws IOException {
    requireOpen();
    int count = hasJustRead ? 0 : bytes.length - position;
    hasJustRead = false;
    return count;
  }

  @Override
  public void close() {
    isClosed = true;
  }

  void reopen() {
    isClosed = false;
  }

  void discard() {
    position = bytes.length;
  }

  void writeProblems(JsonWriter out) {
    if (readsAtEnd > 0) out.raw(",\"ranOut\":true");
    if (wasReadWhenClosed) out.raw(",\"readClosedInput\":true");
    wasReadWhenClosed = false;
  }

  private void requireOpen() throws IOException {
    wasReadWhenClosed |= isClosed;
    if (isClosed) throw new IOException("Stream closed");
  }

  private boolean isAtEnd() throws IOException {
    requireOpen();
    if (position < bytes.length) return false;
    if (maxReadsAtEnd > 0 && ++readsAtEnd == maxReadsAtEnd) Hooks.server.inputExhausted();
    return true;
  }
}
