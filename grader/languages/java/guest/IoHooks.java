package plumbline.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.Formatter;
import java.util.Scanner;

/** What is called in place of File's methods, and of the constructors that open a file. See file-rules.ts. */
public final class IoHooks {
  private IoHooks() {}

  public static Scanner newScanner(File file, Charset charset) throws FileNotFoundException {
    return new Scanner(Folder.current.openToRead(file), charset);
  }

  public static Scanner newScanner(File file, String charset) throws FileNotFoundException {
    return newScanner(file, Charset.forName(charset));
  }

  public static Scanner newScanner(File file) throws FileNotFoundException {
    return newScanner(file, UTF_8);
  }

  public static PrintWriter newPrintWriter(String name, Charset charset) {
    return new PrintWriter(new BufferedWriter(new FileStreams.FileWriter(name, charset)));
  }

  public static PrintWriter newPrintWriter(String name, String charset) {
    return newPrintWriter(name, Charset.forName(charset));
  }

  public static PrintWriter newPrintWriter(String name) {
    return newPrintWriter(name, UTF_8);
  }

  public static PrintWriter newPrintWriter(File file, Charset charset) {
    return newPrintWriter(file.getPath(), charset);
  }

  public static PrintWriter newPrintWriter(File file, String charset) {
    return newPrintWriter(file.getPath(), charset);
  }

  public static PrintWriter newPrintWriter(File file) {
    return newPrintWriter(file.getPath());
  }

  public static PrintStream newPrintStream(String name, Charset charset) {
    return new PrintStream(Folder.current.openToWrite(name, false), false, charset);
  }

  public static PrintStream newPrintStream(String name, String charset) {
    return newPrintStream(name, Charset.forName(charset));
  }

  public static PrintStream newPrintStream(String name) {
    return newPrintStream(name, UTF_8);
  }

  public static PrintStream newPrintStream(File file, Charset charset) {
    return newPrintStream(file.getPath(), charset);
  }

  public static PrintStream newPrintStream(File file, String charset) {
    return newPrintStream(file.getPath(), charset);
  }

  public static PrintStream newPrintStream(File file) {
    return newPrintStream(file.getPath());
  }

  public static Formatter newFormatter(String name) {
    return new Formatter(newPrintWriter(name));
  }

  public static Formatter newFormatter(String name, String charset) {
    return new Formatter(newPrintWriter(name, charset));
  }

  public static Formatter newFormatter(File file, String charset) {
    return newFormatter(file.getPath(), charset);
  }

  public static Formatter newFormatter(File file) {
    return newFormatter(file.getPath());
  }

  public static String getCanonicalPath(File file) {
    return file.toPath().toAbsolutePath().normalize().toString();
  }

  public static boolean exists(File file) {
    return isFile(file) || isDirectory(file);
  }

  public static boolean isFile(File file) {
    return Folder.current.isFile(file);
  }

  public static boolean isDirectory(File file) {
    return Folder.current.isFolder(file);
  }

  public static boolean canRead(File file) {
    return exists(file);
  }

  public static boolean canWrite(File file) {
    return exists(file);
  }

  public static long length(File file) {
    return isFile(file) ? Folder.current.bytesOf(file).length : 0;
  }

  public static String[] list(File folder) {
    return isDirectory(folder) ? Folder.current.namesIn(folder) : null;
  }

  public static boolean createNewFile(File file) {
    if (exists(file)) return false;
    Folder.current.put(file, new byte[0]);
    return true;
  }

  public static boolean mkdir(File folder) {
    return !exists(folder);
  }

  public static boolean mkdirs(File folder) {
    return mkdir(folder);
  }

  public static boolean delete(File file) {
    return Folder.current.remove(file);
  }

  public static boolean renameTo(File file, File target) {
    byte[] bytes = Folder.current.bytesOf(file);
    if (!delete(file)) return false;
    Folder.current.put(target, bytes);
    return true;
  }
}
