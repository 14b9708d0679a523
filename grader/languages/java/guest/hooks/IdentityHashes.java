package plumbline.guest;

/**
 * The order of a HashSet of enums, or of objects with no hashCode method, follows their identity hash
 * codes, which depend on all that the JVM has done before. So a program's objects are numbered instead.
 */
public final class IdentityHashes {
  /** The garbage collector needs more memory for an object that has a hash code. */
  private static final int MOST_OBJECTS = 10_000;
  /** So that it looks like any other, and no small table's order depends on it. */
  private static final int BASE = 0x4000_0000;

  private IdentityHashes() {}

  /** restrain.ts makes each constructor call it. */
  public static void assign(Object object) {
    Environment environment = Environment.current;
    if (object instanceof Enum) JvmInternals.setIdentityHash(object, BASE + ((Enum<?>) object).ordinal());
    else if (environment.numberedObjects < MOST_OBJECTS) {
      JvmInternals.setIdentityHash(object, BASE + environment.numberedObjects++);
    }
  }
}
