package plumbline.guest;

import java.io.BufferedReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TimeZone;

/**
 * Everything that a program can change outside its own classes. Each reset makes a new Environment
 * and restores Java's own settings, so that the program starts as it would in a new JVM.
 */
final class Environment {
  /** The system properties that a program really sets, for Java's library to see. They only affect formatting. */
  static final List<String> SHARED_PROPERTIES = List.of("java.util.logging.SimpleFormatter.format");

  private static final PrintStream NOWHERE = new PrintStream(OutputStream.nullOutputStream());

  static volatile Environment current;

  final Program program;
  final StandardInput input;
  final StandardOutput output = new StandardOutput();
  final Threads threads = new Threads();
  final Set<Thread> shutdownHooks = Collections.synchronizedSet(new LinkedHashSet<>());
  final RandomSource random;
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

  Environment(Program program, Map<String, Object> reset, int outputLimit) {
    this.program = program;
    int seed = (Integer) reset.get("seed");
    Map<?, ?> setup = (Map<?, ?>) reset.get("setup");
    if (setup == null) {
      input = new StandardInput((String) reset.getOrDefault("typed", ""), 0);
      random = new RandomSource(seed, List.of());
    } else {
      input = new StandardInput((String) setup.get("input"), program.maxReadsAtEnd);
      random = new RandomSource(seed, (List<?>) setup.get("random"));
    }
    if (program.maxFiles > 0) {
      List<?> files = setup == null ? List.of() : (List<?>) setup.get("files");
      VirtualFolder.current = new VirtualFolder(files, outputLimit, program.maxFiles);
    }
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

  /** Called when the program loads one of Java's classes. Resetting their state is slow, so it is done on demand. */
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

  /** Calls are independent, so a stream that one call closed is open again for the next. */
  void reopenStreams() {
    input.reopen();
    output.isClosed = false;
  }

  /** Runs the shutdown hooks. A JVM runs them concurrently, but in sequence their output is repeatable. */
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
