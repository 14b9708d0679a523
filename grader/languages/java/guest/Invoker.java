package plumbline.guest;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;

/** Uses a student's methods, constructors and fields, and throws what they throw. Each reset makes a new one. */
final class Invoker {
  /** After main throws, we wait only this long for other threads. The exception is more useful than a timeout. */
  private static final int WAIT_AFTER_EXCEPTION_MS = 300;

  /** For an instance main, and for methods that should be static and are not. */
  private final Map<Class<?>, Object> instances = new HashMap<>();

  Object invoke(Member member, Object target, Object[] args) throws Throwable {
    try {
      if (member instanceof Constructor) return ((Constructor<?>) member).newInstance(args);
      boolean needsObject = target == null && !Modifier.isStatic(member.getModifiers());
      Object owner = needsObject ? instanceOf(member.getDeclaringClass()) : target;
      return member instanceof Field ? ((Field) member).get(owner) : ((Method) member).invoke(owner, args);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    } catch (InstantiationException e) {
      throw new ArgumentReader.NotCallable();
    }
  }

  /** As the `java` command does: main, then its threads, then the shutdown hooks. */
  void runProgram(Object moduleName, Executable main, String[] args) throws Throwable {
    Class<?>[] types = main.getParameterTypes();
    boolean takesArgs = types.length == 1 && types[0] == String[].class;
    if (types.length > 0 && !takesArgs) throw new ArgumentReader.NotCallable();
    Environment environment = Environment.current;
    try {
      Class<?> module = environment.program.module(moduleName);
      boolean isStatic = Modifier.isStatic(main.getModifiers());
      boolean runsOnModule = !isStatic && main.getDeclaringClass().isAssignableFrom(module);
      invoke(main, runsOnModule ? instanceOf(module) : null, takesArgs ? new Object[] {args} : new Object[0]);
      environment.threads.awaitAll(0);
    } catch (Throwable thrown) {
      boolean isHandled = !(thrown instanceof ArgumentReader.NotCallable) && Threads.passToHandler(thrown);
      environment.threads.awaitAll(isHandled ? 0 : WAIT_AFTER_EXCEPTION_MS);
      if (isHandled) Hooks.server.exit(1);
      throw thrown;
    } finally {
      environment.shutDown();
    }
  }

  private Object instanceOf(Class<?> type) throws Throwable {
    if (!instances.containsKey(type)) instances.put(type, invoke(noArgConstructorOf(type), null, new Object[0]));
    return instances.get(type);
  }

  private static Constructor<?> noArgConstructorOf(Class<?> type) {
    try {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor;
    } catch (NoSuchMethodException e) {
      throw new ArgumentReader.NotCallable();
    }
  }
}
