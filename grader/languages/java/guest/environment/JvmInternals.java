package plumbline.guest;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Sets the few things inside the JVM that a program's output can depend on, and that no public method
 * sets. It uses sun.misc.Unsafe. On a JVM that lacks that, or a field named here, it changes nothing.
 */
final class JvmInternals {
  private static final long HASH_BITS = 0x7fff_ffffL;
  /** The last two bits of the header of an object that is not locked. */
  private static final long UNLOCKED = 1;

  private static Object unsafe;
  private static Method getLong;
  private static Method compareAndSwapLong;
  /** Where in an object's header its hash code is. */
  private static int hashShift = -1;

  static {
    try {
      Class<?> type = Class.forName("sun.misc.Unsafe");
      Field instance = type.getDeclaredField("theUnsafe");
      instance.setAccessible(true);
      unsafe = instance.get(null);
      getLong = type.getMethod("getLong", Object.class, long.class);
      compareAndSwapLong = type.getMethod("compareAndSwapLong", Object.class, long.class, long.class, long.class);
      hashShift = findHashShift();
    } catch (ReflectiveOperationException | RuntimeException e) {
      unsafe = null;
    }
  }

  private JvmInternals() {}

  private static int findHashShift() throws ReflectiveOperationException {
    Object sample = new Object();
    int hash = System.identityHashCode(sample);
    long header = (long) getLong.invoke(unsafe, sample, 0L);
    for (int shift = 0; shift <= Integer.SIZE; shift++) if ((header >>> shift & HASH_BITS) == hash) return shift;
    return -1;
  }

  /** Does nothing if the object already has a hash code. */
  static void setIdentityHash(Object object, int hash) {
    if (hashShift < 0) return;
    try {
      long header = (long) getLong.invoke(unsafe, object, 0L);
      if ((header & 3) != UNLOCKED || (header >>> hashShift & HASH_BITS) != 0) return;
      // A garbage collection in between changes the header.
      if (!(boolean) compareAndSwapLong.invoke(unsafe, object, 0L, header, header | (long) hash << hashShift)) {
        setIdentityHash(object, hash);
      }
    } catch (ReflectiveOperationException e) {
      // The stack is full. The JVM will choose a hash code itself.
    }
  }

  /** Makes the next name "Thread-0". Java 19 moved the counter. */
  static void restartThreadNames() {
    setCounter("java.lang.Thread", "threadInitNumber", 0);
    setCounter("java.lang.Thread$ThreadNumbering", "next", 0);
  }

  static void restartPoolNames() {
    setCounter("java.util.concurrent.Executors$DefaultThreadFactory", "poolNumber", 1);
  }

  private static void setCounter(String className, String fieldName, int value) {
    if (unsafe == null) return;
    Class<?> type = unsafe.getClass();
    try {
      Field field = Class.forName(className).getDeclaredField(fieldName);
      Object base = type.getMethod("staticFieldBase", Field.class).invoke(unsafe, field);
      Object offset = type.getMethod("staticFieldOffset", Field.class).invoke(unsafe, field);
      if (field.getType() == int.class) {
        type.getMethod("putInt", Object.class, long.class, int.class).invoke(unsafe, base, offset, value);
      } else if (field.getType() == AtomicInteger.class) {
        ((AtomicInteger) type.getMethod("getObject", Object.class, long.class).invoke(unsafe, base, offset)).set(value);
      }
    } catch (ReflectiveOperationException e) {
      // This version of Java keeps it elsewhere.
    }
  }
}
