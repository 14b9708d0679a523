package plumbline.junit;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import junit.framework.TestCase;
import org.junit.Test;
import org.junit.runner.Description;
import org.junit.runner.Request;
import org.junit.runner.RunWith;
import org.junit.runner.Runner;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.manipulation.NoTestsRemainException;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;
import org.junit.runner.notification.RunNotifier;
import org.junit.runners.Parameterized;
import org.junit.runners.Suite;
import plumbline.guest.TestRun;

/** Runs JUnit 4. A test's id is its path: its class, the number of its parameters if it has any, and its method. */
public final class JUnit4 extends RunListener implements TestRun.Adapter {
  /** Two cases of a parameterised test may have equal descriptions. */
  private final Map<Description, String> byIdentity = new IdentityHashMap<>();

  private final Map<Description, String> byName = new HashMap<>();
  private boolean isRunning;
  private Throwable thrown;

  @Override
  public void list(List<Class<?>> classes) {
    for (Class<?> type : classes) if (hasTests(type)) list(runnerFor(type).getDescription());
  }

  private void list(Description parent) {
    if (parent.isTest()) {
      TestRun.found(idOf(parent), nameOf(parent), parent.getClassName() + "." + methodOf(parent));
    }
    for (Description child : parent.getChildren()) list(child);
  }

  @Override
  public void run(List<Class<?>> classes, List<String> ids) {
    RunNotifier notifier = new RunNotifier();
    notifier.addListener(this);
    for (Class<?> type : classes) {
      if (!hasTests(type) || !isAnyWithin(idOf(type), ids)) continue;
      TestRun.entered(idOf(type));
      Runner runner = runnerFor(type);
      try {
        filterFor(ids).apply(runner);
        runner.run(notifier);
      } catch (NoTestsRemainException e) {
        // The judge fails the tests that it does not hear of.
      }
    }
  }

  /** A suite only repeats the tests of other classes. */
  private static boolean hasTests(Class<?> type) {
    if (Modifier.isAbstract(type.getModifiers())) return false;
    RunWith runWith = type.getAnnotation(RunWith.class);
    if (runWith != null) {
      return Parameterized.class.isAssignableFrom(runWith.value()) || !Suite.class.isAssignableFrom(runWith.value());
    }
    for (Class<?> each = type; each != null; each = each.getSuperclass()) {
      for (Method method : each.getDeclaredMethods()) if (method.isAnnotationPresent(Test.class)) return true;
    }
    return TestCase.class.isAssignableFrom(type);
  }

  private Runner runnerFor(Class<?> type) {
    Runner runner = Request.classWithoutSuiteMethod(type).getRunner();
    assignIds(runner.getDescription(), idOf(type));
    return runner;
  }

  private void assignIds(Description description, String id) {
    byIdentity.put(description, id);
    byName.putIfAbsent(description, id);
    int number = 0;
    for (Description child : description.getChildren()) {
      // JUnit reports a class that it cannot set up as a test of this name.
      if (child.isTest() && methodOf(child).equals("initializationError")) assignIds(child, id);
      else assignIds(child, id + "/" + (child.isTest() ? methodOf(child) : "#" + number++));
    }
  }

  private Filter filterFor(List<String> ids) {
    return new Filter() {
      @Override
      public boolean shouldRun(Description description) {
        return !description.isTest() || isAnyWithin(idOf(description), ids);
      }

      @Override
      public String describe() {
        return "the tests that count";
      }
    };
  }

  private static boolean isAnyWithin(String parent, List<String> ids) {
    for (String id : ids) if (id.equals(parent) || id.startsWith(parent + "/")) return true;
    return false;
  }

  private static String idOf(Class<?> type) {
    return "junit4/" + type.getName();
  }

  private String idOf(Description description) {
    return byIdentity.getOrDefault(description, byName.getOrDefault(description, "junit4/" + description.getClassName()));
  }

  private static String methodOf(Description test) {
    return String.valueOf(test.getMethodName()).replaceFirst("(?s)\\[.*", "");
  }

  private static String nameOf(Description test) {
    String owner = test.getClassName().replaceFirst(".*\\.", "").replace('$', ' ');
    return test.getMethodName() == null ? owner : owner + " " + test.getMethodName();
  }

  @Override
  public void testIgnored(Description test) {
    TestRun.skipped(idOf(test));
  }

  @Override
  public void testStarted(Description test) {
    isRunning = true;
    thrown = null;
    TestRun.started(idOf(test), nameOf(test));
  }

  @Override
  public void testFailure(Failure failure) {
    if (!isRunning) TestRun.finished(idOf(failure.getDescription()), failure.getException());
    else if (thrown == null) thrown = failure.getException();
  }

  @Override
  public void testAssumptionFailure(Failure failure) {
    testFailure(failure);
  }

  @Override
  public void testFinished(Description test) {
    isRunning = false;
    TestRun.finished(idOf(test), thrown);
  }
}
