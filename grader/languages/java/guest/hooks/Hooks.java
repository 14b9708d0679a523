package plumbline.guest;

import java.io.BufferedReader;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.Properties;

/** The hooks for the process and its terminal, and the assignment's pause. hooks.ts says how hooks are named. */
public final class Hooks {
  static Server server;

  private Hooks() {}

  public static void pause(int milliseconds) {
    Environment.current.clock.advance(Math.max(milliseconds, 0));
    server.pause(Math.max(milliseconds, 0));
  }

  public static void pause(long milliseconds) {
    pause((double) milliseconds);
  }

  public static void pause(double milliseconds) {
    pause((int) milliseconds);
  }

  /** Called by a static initialiser that skips a refused member, and continues. */
  public static void noteRefusal(String refusal) {
    Environment.current.program.refuseClass(refusal.replace('/', '.'));
  }

  public static void System_exit(int status) {
    server.exit(status);
  }

  public static void Runtime_exit(Runtime runtime, int status) {
    server.exit(status);
  }

  public static void Runtime_halt(Runtime runtime, int status) {
    server.halt(status);
  }

  public static void Runtime_addShutdownHook(Runtime runtime, Thread hook) {
    if (!Environment.current.shutdownHooks.add(hook)) throw new IllegalArgumentException("Hook previously registered");
  }

  public static boolean Runtime_removeShutdownHook(Runtime runtime, Thread hook) {
    return Environment.current.shutdownHooks.remove(hook);
  }

  public static Console System_console() {
    return Environment.current.console();
  }

  /** Java's own readln would keep the first program's System.in for all later programs. */
  public static String IO_readln() {
    Environment environment = Environment.current;
    if (environment.lines == null) environment.lines = new BufferedReader(new InputStreamReader(System.in));
    try {
      return environment.lines.readLine();
    } catch (IOException e) {
      throw new IOError(e);
    }
  }

  public static String IO_readln(String prompt) {
    System.out.print(prompt);
    System.out.flush();
    return IO_readln();
  }

  /** A program gets a copy, because some of the real properties make Java's library open files or load classes. */
  public static Properties System_getProperties() {
    Environment environment = Environment.current;
    if (environment.properties == null) environment.properties = (Properties) System.getProperties().clone();
    return environment.properties;
  }

  public static void System_setProperties(Properties properties) {
    Environment.current.properties = properties;
  }

  public static String System_getProperty(String key) {
    return System_getProperties().getProperty(key);
  }

  public static String System_getProperty(String key, String fallback) {
    return System_getProperties().getProperty(key, fallback);
  }

  public static String System_setProperty(String key, String value) {
    if (Environment.SHARED_PROPERTIES.contains(key)) System.setProperty(key, value);
    return (String) System_getProperties().setProperty(key, value);
  }

  public static String System_clearProperty(String key) {
    if (Environment.SHARED_PROPERTIES.contains(key)) System.clearProperty(key);
    return (String) System_getProperties().remove(key);
  }

  public static boolean Boolean_getBoolean(String key) {
    return key != null && Boolean.parseBoolean(System_getProperty(key));
  }

  public static Integer Integer_getInteger(String key) {
    return Integer_getInteger(key, null);
  }

  public static Integer Integer_getInteger(String key, int fallback) {
    return Integer_getInteger(key, Integer.valueOf(fallback));
  }

  public static Integer Integer_getInteger(String key, Integer fallback) {
    try {
      return key == null ? fallback : Integer.decode(System_getProperty(key, ""));
    } catch (NumberFormatException e) {
      return fallback;
    }
  }

  public static void Throwable_printStackTrace(Throwable thrown, PrintStream stream) {
    StackTraces.trim(thrown).printStackTrace(stream);
  }

  public static void Throwable_printStackTrace(Throwable thrown, PrintWriter writer) {
    StackTraces.trim(thrown).printStackTrace(writer);
  }

  /** A program may have made System.err print to System.out. */
  public static void Throwable_printStackTrace(Throwable thrown) {
    StackTraces.trim(thrown).printStackTrace();
  }

  public static StackTraceElement[] Throwable_getStackTrace(Throwable thrown) {
    return StackTraces.trim(thrown).getStackTrace();
  }

  public static StackTraceElement[] Thread_getStackTrace(Thread thread) {
    return StackTraces.withoutOurs(thread.getStackTrace());
  }
}
