package plumbline.guest;

import java.io.OutputStream;
import java.io.PrintStream;

/** A student's System.out. Text goes straight to the recording, without being encoded. */
final class StandardOutput extends PrintStream {
  volatile boolean isClosed;

  StandardOutput() {
    super(OutputStream.nullOutputStream());
  }

  /** The JVM's messages may name our class loader, hooks and shims. This puts Java's names back. */
  static String withoutOurNames(String text) {
    if (text == null || !text.contains("plumbline.guest.")) return text;
    return text.replaceAll("plumbline\\.guest\\.Program\\$Loader @\\p{XDigit}+", "'app'")
        .replaceAll("plumbline\\.guest\\.\\w*Hooks\\.(\\w+)_", "$1.")
        .replaceAll("plumbline\\.guest\\.(\\w+\\$)?", "");
  }

  @Override
  public void close() {
    isClosed = true;
  }

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    if (!isClosed) Hooks.server.write(bytes, offset, length);
  }

  @Override
  public void print(String text) {
    if (!isClosed) Hooks.server.print(withoutOurNames(text));
  }

  @Override
  public void print(boolean value) {
    print(String.valueOf(value));
  }

  @Override
  public void print(char value) {
    if (Hooks.server.isKeepingOutput()) print(String.valueOf(value));
  }

  @Override
  public void print(int value) {
    print(String.valueOf(value));
  }

  @Override
  public void print(long value) {
    print(String.valueOf(value));
  }

  @Override
  public void print(float value) {
    print(String.valueOf(value));
  }

  @Override
  public void print(double value) {
    print(String.valueOf(value));
  }

  @Override
  public void print(char[] value) {
    print(String.valueOf(value));
  }

  @Override
  public void print(Object value) {
    print(String.valueOf(value));
  }

  @Override
  public void println() {
    print("\n");
  }

  @Override
  public void println(String value) {
    print(value + "\n");
  }

  @Override
  public void println(boolean value) {
    print(value + "\n");
  }

  @Override
  public void println(char value) {
    print(value + "\n");
  }

  @Override
  public void println(int value) {
    print(value + "\n");
  }

  @Override
  public void println(long value) {
    print(value + "\n");
  }

  @Override
  public void println(float value) {
    print(value + "\n");
  }

  @Override
  public void println(double value) {
    print(value + "\n");
  }

  @Override
  public void println(char[] value) {
    println(String.valueOf(value));
  }

  @Override
  public void println(Object value) {
    print(value + "\n");
  }
}
