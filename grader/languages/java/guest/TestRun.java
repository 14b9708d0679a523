package plumbline.guest;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One run of an instructor's JUnit tests. The classes in junit/adapters drive JUnit, and report here.
 * Each report is a TestEvent of sandbox/protocol.ts.
 */
public final class TestRun {
  private static final int MAX_FRAMES = 20;
  private static final int MAX_CAUSES = 5;

  private static final List<Map<String, Object>> events = new ArrayList<>();
  /** The innermost comes first. */
  private static final Deque<Timeout> timeouts = new ArrayDeque<>();
  /** Fails the running test, even if the test catches it. */
  private static volatile Error certainFailure;

  private TestRun() {}

  /** Runs one version of JUnit. */
  public interface Adapter {
    void list(List<Class<?>> classes);

    void run(List<Class<?>> classes, List<String> ids);
  }

  private static final class Timeout {
    final long sleptAtStart = Environment.current.clock.slept();
    final long milliseconds;

    Timeout(long milliseconds) {
      this.milliseconds = milliseconds;
    }
  }

  /** An explanation of ours, and not an exception of the program's. */
  private static final class Verdict extends Error {
    Verdict(String message) {
      super(message);
    }
  }

  static void start(Map<String, Object> request, Program program) throws ReflectiveOperationException {
    events.clear();
    timeouts.clear();
    certainFailure = null;
    Thread.currentThread().setContextClassLoader(program.addTests(request));
    List<Class<?>> classes = new ArrayList<>();
    for (Object name : (List<?>) request.get("testClasses")) classes.add(program.load((String) name, false));
    for (Object name : (List<?>) request.get("adapters")) {
      Class<?> type = ClassLoader.getSystemClassLoader().loadClass("plumbline.junit." + name);
      Adapter adapter = (Adapter) type.getConstructor().newInstance();
      if (!request.containsKey("ids")) adapter.list(classes);
      else {
        List<String> ids = new ArrayList<>();
        for (Object id : (List<?>) request.get("ids")) ids.add((String) id);
        adapter.run(classes, ids);
      }
    }
  }

  static synchronized List<Map<String, Object>> takeEvents() {
    List<Map<String, Object>> taken = List.copyOf(events);
    events.clear();
    return taken;
  }

  private static synchronized void add(Map<String, Object> event) {
    events.add(event);
  }

  public static void found(String id, String name, String method) {
    add(Map.of("kind", "found", "id", id, "name", name, "method", method));
  }

  /** A group's set-up may end the guest too. */
  public static void entered(String id) {
    add(Map.of("kind", "entered", "id", id));
    Hooks.server.reportTests();
  }

  public static void skipped(String id) {
    add(Map.of("kind", "skipped", "id", id));
  }

  /** The judge must know which test is running, in case that ends the guest. */
  public static void started(String id, String name) {
    certainFailure = null;
    timeouts.clear();
    Environment.current.reopenStreams();
    add(Map.of("kind", "started", "id", id, "name", name));
    Hooks.server.reportTests();
  }

  /** For a test, or for a group that failed as a whole. `thrown` is null if a test passed. */
  public static void finished(String id, Throwable thrown) {
    Map<String, Object> event = new HashMap<>(Map.of("kind", "finished", "id", id));
    if (certainFailure != null) thrown = certainFailure;
    if (thrown != null) describe(thrown, event);
    certainFailure = null;
    add(event);
  }

  private static void describe(Throwable thrown, Map<String, Object> event) {
    List<Throwable> chain = new ArrayList<>();
    for (Throwable each = thrown; each != null && chain.size() < MAX_CAUSES; each = each.getCause()) chain.add(each);
    // The first use of a class whose initialiser threw, and every later use.
    if (thrown instanceof LinkageError) thrown = chain.get(chain.size() - 1);
    boolean isOurs = thrown instanceof Verdict;
    event.put("cause", isOurs ? "ours" : thrown instanceof AssertionError ? "assertion" : "exception");
    event.put("error", isOurs ? thrown.getMessage() : StandardOutput.withoutOurNames(ValueWriter.describe(thrown)));

    Program program = Environment.current.program;
    List<Object> frames = new ArrayList<>();
    for (int index = chain.size() - 1; index >= 0; index--) {
      for (StackTraceElement frame : chain.get(index).getStackTrace()) {
        String name = frame.getClassName();
        boolean isWanted = program.isTestClass(name) || (program.hasClass(name) && frames.size() < MAX_FRAMES / 2);
        if (isWanted && frames.size() < MAX_FRAMES) frames.add(List.of(name, frame.getLineNumber()));
      }
    }
    event.put("frames", frames);
  }

  /** Replaces the body of a test's method that does not compile with the student's code. */
  public static Error notCompiled(String reason) {
    certainFailure = new Verdict(reason);
    return certainFailure;
  }

  /**
   * JUnit's timeouts go by the real clock, which a busy machine makes unfair. The judge counts processor
   * time instead, and `endTimeout` counts the time that was slept.
   */
  public static void startTimeout(long milliseconds) {
    timeouts.push(new Timeout(milliseconds));
    reportTimeout();
  }

  public static void endTimeout() {
    Timeout timeout = timeouts.poll();
    if (timeout == null) return;
    long slept = Environment.current.clock.slept() - timeout.sleptAtStart;
    if (slept > timeout.milliseconds) {
      certainFailure = new Verdict("Your code timed out: the test allows " + timeout.milliseconds + " ms, but it slept for " + slept + " ms.");
    }
    reportTimeout();
  }

  private static void reportTimeout() {
    add(Map.of("kind", "timeout", "milliseconds", timeouts.isEmpty() ? 0 : timeouts.peek().milliseconds));
    Hooks.server.reportTests();
  }

  /**
   * Every `equals` of a student's ends here. An object that claims to equal a string or a provided object would pass
   * any assertion, so outside the student's own code the other side must agree.
   */
  public static boolean confirmEquals(boolean isEqual, Object self, Object other) {
    Program program = Environment.current.program;
    if (!isEqual || (other != null && program.isStudentClass(other.getClass().getName()))) return isEqual;
    // This method and the student's `equals` come first.
    String caller =
        StackWalker.getInstance()
            .walk(frames -> frames.skip(2).map(StackWalker.StackFrame::getClassName).filter(name -> !name.startsWith("java.")).findFirst())
            .orElse("");
    return program.hasClass(caller) || (other != null && other.equals(self));
  }
}
