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

/** With `fileAccess`, the hooks for File's methods and for the constructors that open a file. */
public final class IoHooks {
  private IoHooks() {}

  public static Scanner Scanner_new(File file, Charset charset) throws FileNotFoundException {
    return new Scanner(VirtualFolder.current.openToRead(file), charset);
  }

  public static Scanner Scanner_new(File file, String charset) throws FileNotFoundException {
    return Scanner_new(file, Charset.forName(charset));
  }

  public static Scanner Scanner_new(File file) throws FileNotFoundException {
    return Scanner_new(file, UTF_8);
  }

  public static PrintWriter PrintWriter_new(String name, Charset charset) {
    return new PrintWriter(new BufferedWriter(new FileStreams.FileWriter(name, charset)));
  }

  public static PrintWriter PrintWriter_new(String name, String charset) {
    return PrintWriter_new(name, Charset.forName(charset));
  }

  public static PrintWriter PrintWriter_new(String name) {
    return PrintWriter_new(name, UTF_8);
  }

  public static PrintWriter PrintWriter_new(File file, Charset charset) {
    return PrintWriter_new(file.getPath(), charset);
  }

  public static PrintWriter PrintWriter_new(File file, String charset) {
    return PrintWriter_new(file.getPath(), charset);
  }

  public static PrintWriter PrintWriter_new(File file) {
    return PrintWriter_new(file.getPath());
  }

  public static PrintStream PrintStream_new(String name, Charset charset) {
    return new PrintStream(VirtualFolder.current.openToWrite(name, false), false, charset);
  }

  public static PrintStream PrintStream_new(String name, String charset) {
    return PrintStream_new(name, Charset.forName(charset));
  }

  public static PrintStream PrintStream_new(String name) {
    return PrintStream_new(name, UTF_8);
  }

  public static PrintStream PrintStream_new(File file, Charset charset) {
    return PrintStream_new(file.getPath(), charset);
  }

  public static PrintStream PrintStream_new(File file, String charset) {
    return PrintStream_new(file.getPath(), charset);
  }

  public static PrintStream PrintStream_new(File file) {
    return PrintStream_new(file.getPath());
  }

  public static Formatter Formatter_new(String name) {
    return new Formatter(PrintWriter_new(name));
  }

  public static Formatter Formatter_new(String name, String charset) {
    return new Formatter(PrintWriter_new(name, charset));
  }

  public static Formatter Formatter_new(File file, String charset) {
    return Formatter_new(file.getPath(), charset);
  }

  public static Formatter Formatter_new(File file) {
    return Formatter_new(file.getPath());
  }

  public static String File_getCanonicalPath(File file) {
    return file.toPath().toAbsolutePath().normalize().toString();
  }

  public static boolean File_exists(File file) {
    return File_isFile(file) || File_isDirectory(file);
  }

  public static boolean File_isFile(File file) {
    return VirtualFolder.current.isFile(file);
  }

  public static boolean File_isDirectory(File file) {
    return VirtualFolder.current.isFolder(file);
  }

  public static boolean File_canRead(File file) {
    return File_exists(file);
  }

  public static boolean File_canWrite(File file) {
    return File_exists(file);
  }

  public static long File_length(File file) {
    return File_isFile(file) ? VirtualFolder.current.bytesOf(file).length : 0;
  }

  public static String[] File_list(File folder) {
    return File_isDirectory(folder) ? VirtualFolder.current.namesIn(folder) : null;
  }

  public static boolean File_createNewFile(File file) {
    if (File_exists(file)) return false;
    VirtualFolder.current.put(file, new byte[0]);
    return true;
  }

  public static boolean File_mkdir(File folder) {
    return !File_exists(folder);
  }

  public static boolean File_mkdirs(File folder) {
    return File_mkdir(folder);
  }

  public static boolean File_delete(File file) {
    return VirtualFolder.current.remove(file);
  }

  public static boolean File_renameTo(File file, File target) {
    byte[] bytes = VirtualFolder.current.bytesOf(file);
    if (!File_delete(file)) return false;
    VirtualFolder.current.put(target, bytes);
    return true;
  }
}
