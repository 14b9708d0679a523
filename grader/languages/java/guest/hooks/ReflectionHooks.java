package plumbline.guest;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;

/**
 * The only ways for a program to get a Field, a Method or a Constructor. Reflection could bypass
 * rules.ts, so they return only harmless members.
 */
public final class ReflectionHooks {
  private static final String REASON = "Reflection works on your own classes.";

  /** A loop over a class's superclasses ends in one of these. */
  private static final List<String> ROOTS = namesIn("java.lang.", "Object Enum Record");

  private static final List<String> VALUES =
      namesIn(
          "java.lang.",
          "String StringBuilder CharSequence Math Number Integer Long Double Float Short Byte Boolean Character"
              + " Comparable Iterable Runnable AutoCloseable Throwable Exception RuntimeException");

  private static final List<String> COLLECTIONS =
      namesIn(
          "java.util.",
          "Collection SequencedCollection AbstractCollection List AbstractList ArrayList AbstractSequentialList"
              + " LinkedList Queue Deque Set AbstractSet HashSet Map AbstractMap HashMap Iterator Comparator");

  private ReflectionHooks() {}

  private static List<String> namesIn(String prefix, String names) {
    return Arrays.asList((prefix + names.replace(" ", " " + prefix)).split(" "));
  }

  /** Provided code keeps its private members private, as they may hold what a check asks for. */
  private static boolean allowsPublicMembers(String name) {
    return Environment.current.program.hasClass(name) || VALUES.contains(name) || COLLECTIONS.contains(name);
  }

  private static boolean isAccessible(Member member) {
    String owner = member.getDeclaringClass().getName();
    if (Environment.current.program.isStudentClass(owner) || ROOTS.contains(owner)) return true;
    return Modifier.isPublic(member.getModifiers()) && allowsPublicMembers(owner);
  }

  private static <T extends Member> T checked(T member, String operation) {
    if (member == null || isAccessible(member)) return member;
    throw refusal(operation);
  }

  private static <T extends Member> T[] checked(T[] members, String operation) {
    for (T member : members) checked(member, operation);
    return members;
  }

  /** For a program's class, omits members inherited from a closed class such as Thread, and records a refusal. */
  private static <T extends Member> T[] accessibleAmong(T[] members, Class<?> type, String operation) {
    Program program = Environment.current.program;
    if (!program.hasClass(type.getName())) return checked(members, operation);
    int count = 0;
    for (T member : members) {
      if (isAccessible(member)) members[count++] = member;
      else program.refuse("reflection on " + member.getDeclaringClass().getName(), REASON);
    }
    return Arrays.copyOf(members, count);
  }

  private static SecurityException refusal(String operation) {
    return Environment.current.program.refuse("java.lang.Class." + operation, REASON);
  }

  /** The Lookup has no access. It only knows its class, which programs often use to name a logger. */
  public static MethodHandles.Lookup MethodHandles_lookup() {
    Class<?> caller = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).getCallerClass();
    return MethodHandles.lookup().in(caller).dropLookupMode(MethodHandles.Lookup.PUBLIC);
  }

  public static Class<?> Class_forName(String name) throws ClassNotFoundException {
    Program program = Environment.current.program;
    if (ROOTS.contains(name) || allowsPublicMembers(name)) return program.load(name, true);
    program.load(name, false);
    throw refusal("forName");
  }

  public static Object Class_newInstance(Class<?> type) throws Throwable {
    try {
      Constructor<?> constructor = checked(type.getDeclaredConstructor(), "newInstance");
      // Java would ask whether this class may call it, rather than the student's.
      constructor.setAccessible(true);
      return constructor.newInstance();
    } catch (NoSuchMethodException e) {
      throw new InstantiationException(type.getName());
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }

  public static Field Class_getField(Class<?> type, String name) throws NoSuchFieldException {
    return checked(type.getField(name), "getField");
  }

  public static Field[] Class_getFields(Class<?> type) {
    return accessibleAmong(type.getFields(), type, "getFields");
  }

  public static Field Class_getDeclaredField(Class<?> type, String name) throws NoSuchFieldException {
    return checked(type.getDeclaredField(name), "getDeclaredField");
  }

  public static Field[] Class_getDeclaredFields(Class<?> type) {
    return checked(type.getDeclaredFields(), "getDeclaredFields");
  }

  public static Method Class_getMethod(Class<?> type, String name, Class<?>[] parameters)
      throws NoSuchMethodException {
    return checked(type.getMethod(name, parameters), "getMethod");
  }

  public static Method[] Class_getMethods(Class<?> type) {
    return accessibleAmong(type.getMethods(), type, "getMethods");
  }

  public static Method Class_getDeclaredMethod(Class<?> type, String name, Class<?>[] parameters)
      throws NoSuchMethodException {
    return checked(type.getDeclaredMethod(name, parameters), "getDeclaredMethod");
  }

  public static Method[] Class_getDeclaredMethods(Class<?> type) {
    return checked(type.getDeclaredMethods(), "getDeclaredMethods");
  }

  public static Constructor<?> Class_getConstructor(Class<?> type, Class<?>[] parameters)
      throws NoSuchMethodException {
    return checked(type.getConstructor(parameters), "getConstructor");
  }

  public static Constructor<?>[] Class_getConstructors(Class<?> type) {
    return checked(type.getConstructors(), "getConstructors");
  }

  public static Constructor<?> Class_getDeclaredConstructor(Class<?> type, Class<?>[] parameters)
      throws NoSuchMethodException {
    return checked(type.getDeclaredConstructor(parameters), "getDeclaredConstructor");
  }

  public static Constructor<?>[] Class_getDeclaredConstructors(Class<?> type) {
    return checked(type.getDeclaredConstructors(), "getDeclaredConstructors");
  }

  public static Method Class_getEnclosingMethod(Class<?> type) {
    return checked(type.getEnclosingMethod(), "getEnclosingMethod");
  }
}
