package plumbline.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.Flushable;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.Locale;

/** The shim for java.io.Console. Java's own would use the real stdin and stdout, which carry our protocol. */
public final class Console implements Flushable {
  private final BufferedReader reader;
  private final PrintWriter writer;

  Console(InputStream input, OutputStream output) {
    // Closing either has no effect on a console.
    reader =
        new BufferedReader(new InputStreamReader(input, UTF_8)) {
          @Override
          public void close() {}
        };
    writer =
        new PrintWriter(new OutputStreamWriter(output, UTF_8), true) {
          @Override
          public void close() {}
        };
  }

  public Reader reader() {
    return reader;
  }

  public PrintWriter writer() {
    return writer;
  }

  public Console format(Locale locale, String format, Object... args) {
    writer.format(locale, format, args);
    return this;
  }

  public Console format(String format, Object... args) {
    return format(Locale.getDefault(Locale.Category.FORMAT), format, args);
  }

  public Console printf(Locale locale, String format, Object... args) {
    return format(locale, format, args);
  }

  public Console printf(String format, Object... args) {
    return format(format, args);
  }

  public String readLine() {
    try {
      return reader.readLine();
    } catch (IOException e) {
      throw new IOError(e);
    }
  }

  public String readLine(Locale locale, String format, Object... args) {
    return format(locale, format, args).readLine();
  }

  public String readLine(String format, Object... args) {
    return format(format, args).readLine();
  }

  /** A terminal does not show the Enter that ends a password, so Java prints one. */
  public char[] readPassword() {
    String line = readLine();
    writer.println();
    return line == null ? null : line.toCharArray();
  }

  public char[] readPassword(Locale locale, String format, Object... args) {
    return format(locale, format, args).readPassword();
  }

  public char[] readPassword(String format, Object... args) {
    return format(format, args).readPassword();
  }

  @Override
  public void flush() {
    writer.flush();
  }

  public Charset charset() {
    return UTF_8;
  }

  public boolean isTerminal() {
    return true;
  }
}
