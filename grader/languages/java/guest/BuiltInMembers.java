package plumbline.guest;

import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Comparator;
import java.util.List;

/** The members of types/built-in-members.ts, which work on functions, arrays and lists. */
final class BuiltInMembers {
  private static final List<String> ACCESSES = List.of("invoke", "create", "get-element", "set-element");

  private BuiltInMembers() {}

  static boolean includes(Object access) {
    return access != null && ACCESSES.contains(access);
  }

  /** Nothing declares them, so the required types decide. */
  static Type[] parametersOf(List<?> required, Program program) throws ClassNotFoundException {
    Type[] types = new Type[required.size() - 1];
    for (int index = 0; index < types.length; index++) types[index] = classFor(required.get(index), program);
    return types;
  }

  /** An array of objects must have the student's own class, or no method could take it. */
  private static Class<?> classFor(Object type, Program program) throws ClassNotFoundException {
    if (!RequiredTypes.is(type, "array")) return Object.class;
    Object element = RequiredTypes.part(type, "of");
    boolean isDeclared = List.of("class", "enum", "record").contains(RequiredTypes.part(element, "kind"));
    Class<?> found = isDeclared ? program.module(RequiredTypes.part(element, "name")) : classFor(element, program);
    return found == null || found == Object.class ? Object.class : Array.newInstance(found, 0).getClass();
  }

  @SuppressWarnings("unchecked")
  static Object use(Object access, Object target, Object[] args) throws Throwable {
    if (access.equals("create")) return args[0];
    if (access.equals("invoke")) return invoke(target, args);
    int index = (Integer) args[0];
    if (access.equals("get-element")) {
      return target instanceof List ? ((List<?>) target).get(index) : Array.get(target, index);
    }
    if (target instanceof List) ((List<Object>) target).set(index, args[1]);
    else Array.set(target, index, args[1]);
    return null;
  }

  @SuppressWarnings("unchecked")
  private static Object invoke(Object function, Object[] args) throws Throwable {
    // A Comparator has a second abstract method, equals.
    if (function instanceof Comparator) return ((Comparator<Object>) function).compare(args[0], args[1]);
    for (Class<?> type = function.getClass(); type != null; type = type.getSuperclass()) {
      for (Class<?> each : type.getInterfaces()) {
        for (Method method : each.getMethods()) {
          if (!Modifier.isAbstract(method.getModifiers()) || method.getParameterCount() != args.length) continue;
          try {
            return method.invoke(function, args);
          } catch (InvocationTargetException e) {
            throw e.getCause();
          } catch (IllegalAccessException e) {
            break;
          }
        }
      }
    }
    throw new ClassCastException("the result is not a function");
  }
}
