package plumbline.guest;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.net.URL;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.Comparator;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** A student's classes, as the judge sent them. See Bundle in bundle.ts. */
final class Program {
  private static final String REFUSED = "plumbline.refused.";
  private static final String SANDBOX =
      "It is graded in a sandbox, without real files, the network, windows or other programs.";
  private static final int MAX_REFUSALS = 20;

  private final Map<String, byte[]> classes = new HashMap<>();
  private final Map<?, ?> modules;
  private final Map<?, ?> members;
  private final List<?> provided;
  private final Map<String, Member> found = new HashMap<>();
  private final List<String> refused = new ArrayList<>();
  final int today;
  final int maxValueLength;
  final int maxFiles;
  final int maxReadsAtEnd;
  private ClassLoader loader;
  /** Kept apart from the program's classes, so that its reflection cannot reach them. */
  private Map<?, ?> testClasses = Map.of();

  private Map<?, ?> resources = Map.of();

  Program(Map<?, ?> bundle) {
    for (Map.Entry<?, ?> each : ((Map<?, ?>) bundle.get("classes")).entrySet()) {
      classes.put((String) each.getKey(), Base64.getDecoder().decode((String) each.getValue()));
    }
    modules = (Map<?, ?>) bundle.get("modules");
    members = (Map<?, ?>) bundle.get("members");
    provided = (List<?>) bundle.get("provided");
    today = (Integer) bundle.get("today");
    maxValueLength = (Integer) bundle.get("maxValueLength");
    maxFiles = (Integer) bundle.get("maxFiles");
    maxReadsAtEnd = (Integer) bundle.get("maxReadsAtEnd");
  }

  boolean hasClass(String className) {
    return classes.containsKey(className);
  }

  boolean isStudentClass(String className) {
    return hasClass(className) && !provided.contains(className);
  }

  Class<?> load(String className, boolean initialises) throws ClassNotFoundException {
    return Class.forName(className, initialises, loader);
  }

  /** From here on, every class is loaded afresh, with new static fields. */
  void reload() {
    loader = new Loader();
    testClasses = Map.of();
    found.clear();
  }

  /** Tests share the program's class loader, because they may use what is private to its package. */
  ClassLoader addTests(Map<String, Object> request) {
    testClasses = (Map<?, ?>) request.get("classes");
    resources = (Map<?, ?>) request.get("resources");
    // As Maven and Gradle do. Otherwise a test's `assert` would always pass.
    loader.setDefaultAssertionStatus(true);
    return loader;
  }

  boolean isTestClass(String className) {
    return testClasses.containsKey(className);
  }

  /** The module's class, initialised, or null if the student has none. */
  Class<?> module(Object module) throws ClassNotFoundException {
    String name = (String) modules.get(module);
    return name == null ? null : load(name, true);
  }

  /** The modules that are this class, or that it extends or implements. */
  List<Object> ancestorModules(Class<?> type) {
    List<Object> found = new ArrayList<>();
    for (Map.Entry<?, ?> each : modules.entrySet()) {
      try {
        if (load((String) each.getValue(), false).isAssignableFrom(type)) found.add(each.getKey());
      } catch (ClassNotFoundException e) {
        throw new IllegalStateException(e);
      }
    }
    return found;
  }

  /** The same, with the names of the library's interfaces that it implements. */
  List<Object> ancestorsOf(Class<?> type) {
    List<Object> found = ancestorModules(type);
    for (Class<?> each : List.of(Comparable.class, Comparator.class, Iterable.class, Iterator.class)) {
      if (each.isAssignableFrom(type)) found.add(each.getSimpleName());
    }
    return found;
  }

  /** The method, constructor or field that was chosen for a required signature, or null. */
  Member member(String key) throws ReflectiveOperationException {
    if (!found.containsKey(key)) found.put(key, members.containsKey(key) ? find((Map<?, ?>) members.get(key)) : null);
    return found.get(key);
  }

  private Member find(Map<?, ?> chosen) throws ReflectiveOperationException {
    Class<?> owner = load((String) chosen.get("owner"), false);
    if (chosen.get("parameters") == null) {
      Field field = owner.getDeclaredField((String) chosen.get("name"));
      field.setAccessible(true);
      return field;
    }
    boolean isConstructor = chosen.get("name").equals("<init>");
    for (Executable each : isConstructor ? owner.getDeclaredConstructors() : owner.getDeclaredMethods()) {
      if (!isConstructor && !each.getName().equals(chosen.get("name"))) continue;
      if (!parametersOf(each).equals(chosen.get("parameters"))) continue;
      each.setAccessible(true);
      return each;
    }
    return null;
  }

  private static String parametersOf(Executable method) {
    StringBuilder names = new StringBuilder();
    for (Class<?> type : method.getParameterTypes()) names.append(type.getTypeName()).append(';');
    return names.toString();
  }

  /** Records a refusal, so that the judge learns of it even if the program catches the exception. */
  synchronized SecurityException refuse(String what, String reason) {
    if (!refused.contains(what) && refused.size() < MAX_REFUSALS) refused.add(what);
    return new SecurityException(what + " is not available to a submission. " + reason);
  }

  /** rewrite.ts encodes what is refused as the name of a class that does not exist. */
  SecurityException refuseClass(String name) {
    return refuse(name.substring(REFUSED.length()).replace('#', '.'), SANDBOX);
  }

  /** Returns the refusals since the last call. */
  synchronized List<String> takeRefusals() {
    List<String> taken = List.copyOf(refused);
    refused.clear();
    return taken;
  }

  private final class Loader extends ClassLoader {
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (name.startsWith(REFUSED)) throw refuseClass(name);
      byte[] bytes = isTestClass(name) ? Base64.getDecoder().decode((String) testClasses.get(name)) : classes.get(name);
      if (bytes == null) {
        // JUnit is on the class path.
        Class<?> type = Class.forName(name, false, testClasses.isEmpty() ? getPlatformClassLoader() : getParent());
        if (this == loader) Environment.current.prepare(type);
        return type;
      }
      Class<?> loaded = findLoadedClass(name);
      return loaded == null ? defineClass(name, bytes, 0, bytes.length) : loaded;
    }

    @Override
    protected URL findResource(String name) {
      return resources.containsKey(name) ? Resources.urlOf(name, (String) resources.get(name)) : null;
    }

    @Override
    protected Enumeration<URL> findResources(String name) {
      return Collections.enumeration(resources.containsKey(name) ? List.of(findResource(name)) : List.of());
    }
  }
}
