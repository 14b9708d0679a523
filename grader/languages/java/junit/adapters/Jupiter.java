package plumbline.junit;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import plumbline.guest.TestRun;

/** Runs JUnit 5. A test's id is JUnit's unique id, which begins with that of its method. */
public final class Jupiter implements TestRun.Adapter, TestExecutionListener {
  final Launcher launcher =
      LauncherFactory.create(
          LauncherConfig.builder()
              .enableTestEngineAutoRegistration(false)
              .enableTestExecutionListenerAutoRegistration(false)
              .addTestEngines(new JupiterTestEngine())
              .build());

  private TestPlan plan;

  @Override
  public void list(List<Class<?>> classes) {
    for (TestIdentifier each : methodsIn(classes)) {
      MethodSource source = (MethodSource) each.getSource().get();
      TestRun.found(each.getUniqueId(), nameOf(each), source.getClassName() + "." + source.getMethodName());
    }
  }

  @Override
  public void run(List<Class<?>> classes, List<String> ids) {
    List<DiscoverySelector> selectors = new ArrayList<>();
    for (String id : ids) if (id.startsWith("[engine:")) selectors.add(DiscoverySelectors.selectUniqueId(id));
    if (!selectors.isEmpty()) launcher.execute(requestFor(selectors), this);
  }

  /** In the order in which they run. */
  List<TestIdentifier> methodsIn(List<Class<?>> classes) {
    List<DiscoverySelector> selectors = new ArrayList<>();
    for (Class<?> type : classes) selectors.add(DiscoverySelectors.selectClass(type));
    plan = launcher.discover(requestFor(selectors));
    List<TestIdentifier> methods = new ArrayList<>();
    for (TestIdentifier root : plan.getRoots()) addMethods(root, methods);
    return methods;
  }

  private void addMethods(TestIdentifier parent, List<TestIdentifier> methods) {
    if (parent.getSource().orElse(null) instanceof MethodSource) methods.add(parent);
    for (TestIdentifier child : plan.getChildren(parent)) addMethods(child, methods);
  }

  static LauncherDiscoveryRequest requestFor(List<DiscoverySelector> selectors) {
    return LauncherDiscoveryRequestBuilder.request()
        .selectors(selectors)
        .configurationParameter("junit.jupiter.execution.timeout.mode", "disabled")
        .configurationParameter("junit.jupiter.execution.parallel.enabled", "false")
        .build();
  }

  @Override
  public void testPlanExecutionStarted(TestPlan started) {
    plan = started;
  }

  @Override
  public void executionSkipped(TestIdentifier test, String reason) {
    TestRun.skipped(test.getUniqueId());
  }

  @Override
  public void executionStarted(TestIdentifier test) {
    if (!test.isTest()) {
      if (plan.getParent(test).isPresent()) TestRun.entered(test.getUniqueId());
      return;
    }
    TestRun.started(test.getUniqueId(), nameOf(test));
    long milliseconds = timeoutOf(test);
    if (milliseconds > 0) TestRun.startTimeout(milliseconds);
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    TestRun.endTimeout();
    boolean hasPassed = result.getStatus() == TestExecutionResult.Status.SUCCESSFUL;
    if (!hasPassed) TestRun.finished(test.getUniqueId(), result.getThrowable().orElse(new AssertionError()));
    else if (test.isTest()) TestRun.finished(test.getUniqueId(), null);
  }

  private String nameOf(TestIdentifier test) {
    String own = test.getDisplayName().replaceFirst("^([\\w$]+)\\([\\w$\\[\\], ]*\\)$", "$1");
    TestIdentifier parent = plan.getParent(test).get();
    return plan.getParent(parent).isPresent() ? nameOf(parent) + " " + own : own;
  }

  /** The @Timeout of its method, or of a class around that. 0 if there is none. Older versions lack the annotation. */
  private static long timeoutOf(TestIdentifier test) {
    if (!(test.getSource().orElse(null) instanceof MethodSource)) return 0;
    MethodSource source = (MethodSource) test.getSource().get();
    try {
      Class<?> owner = Class.forName(source.getClassName(), false, Thread.currentThread().getContextClassLoader());
      List<AnnotatedElement> places = new ArrayList<>();
      for (Class<?> type = owner; type != Object.class; type = type.getSuperclass()) {
        for (Method each : type.getDeclaredMethods()) if (each.getName().equals(source.getMethodName())) places.add(each);
      }
      for (Class<?> type = owner; type != null; type = type.getEnclosingClass()) places.add(type);
      for (AnnotatedElement place : places) {
        for (Annotation each : place.getAnnotations()) {
          Class<?> type = each.annotationType();
          if (!type.getName().equals("org.junit.jupiter.api.Timeout")) continue;
          return ((TimeUnit) type.getMethod("unit").invoke(each)).toMillis((long) type.getMethod("value").invoke(each));
        }
      }
      return 0;
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
