package plumbline.guest;

import java.io.BufferedReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.TimeZone;

/**
 * All that a program can change outside its own classes. Each reset makes a new one, which also puts
 * Java's own settings back, so that the program starts as in a new JVM.
 */
final class Environment {
  /** The properties that a program sets for Java's library too. They only change how text looks. */
  static final List<String> SHARED_PROPERTIES = List.of("java.util.logging.SimpleFormatter.format");

  private static final PrintStream NOWHERE = new PrintStream(OutputStream.nullOutputStream());

  static volatile Environment current;

  final Program program;
  final StandardInput input;
  final StandardOutput output = new StandardOutput();
  final Threads threads = new Threads();
  final Set<Thread> shutdownHooks = Collections.synchronizedSet(new LinkedHashSet<>());
  final RandomSource draws;
  final VirtualClock clock;

  // Hooks make these when they are first needed.
  Properties properties;
  BufferedReader lines;
  private Console console;

  int numberedObjects;
  int timerCount;
  private boolean usesTimeZones;
  private boolean usesPools;
  private boolean usesLoggers;

  Environment(Program program, int seed, List<?> firstDraws, StandardInput input) {
    this.program = program;
    this.input = input;
    draws = new RandomSource(seed, firstDraws);
    clock = new VirtualClock(program.today, seed, threads);
  }

  void install() {
    if (current != null) current.undoChanges();
    current = this;
    System.setIn(input);
    System.setOut(output);
    System.setErr(NOWHERE);
  }

  private void undoChanges() {
    Locale.setDefault(Locale.US);
    for (String key : SHARED_PROPERTIES) System.clearProperty(key);
    Thread.setDefaultUncaughtExceptionHandler(null);
    Thread.currentThread().setUncaughtExceptionHandler(null);
    Thread.currentThread().setName("main");
    Thread.currentThread().setPriority(Thread.NORM_PRIORITY);
    if (usesTimeZones) TimeZone.setDefault(null);
  }

  /** Called when the program first needs one of Java's classes. Few have state to reset, and doing so takes time. */
  synchronized void prepare(Class<?> type) {
    String name = type.getName();
    if (type.isEnum()) for (Object constant : type.getEnumConstants()) IdentityHashes.assign(constant);
    if (type == Thread.class) JvmInternals.restartThreadNames();
    if (name.endsWith("TimeZone")) usesTimeZones = true;
    if (!usesPools && name.startsWith("java.util.concurrent.") && name.contains("Executor")) {
      usesPools = true;
      JvmInternals.restartPoolNames();
      clock.followRealTime();
    }
    if (!usesLoggers && (name.startsWith("java.util.logging.") || name.startsWith("java.lang.System$Logger"))) {
      usesLoggers = true;
      Loggers.reset();
    }
  }

  synchronized Console console() {
    if (console == null) console = new Console(input, output);
    return console;
  }

  /** Each call of a method stands alone, so what one has closed is open for the next. */
  void reopenStreams() {
    input.reopen();
    output.isClosed = false;
  }

  /** What a JVM does last. It runs the hooks all at once; one after another, they print in one order. */
  void shutDown() {
    Thread[] hooks = shutdownHooks.toArray(new Thread[0]);
    shutdownHooks.clear();
    for (Thread hook : hooks) {
      hook.start();
      threads.awaitEnd(hook, 0);
    }
    if (usesLoggers) Loggers.close();
  }
}
