package plumbline.guest;

/**
 * The order of a HashSet of enums, or of objects with no hashCode method, follows their identity hash
 * codes, which depend on all that the JVM has done before. So a program's objects are numbered instead.
 */
public final class IdentityHashes {
  /** The garbage collector needs more memory for an object that has a hash code. */
  private static final int MAX_OBJECTS = 10_000;
  /** Makes the hash codes look like the JVM's own, without changing the order of a small table. */
  private static final int BASE = 0x4000_0000;

  private IdentityHashes() {}

  /** rewrite.ts makes each constructor call it. */
  public static void assign(Object object) {
    Environment environment = Environment.current;
    if (object instanceof Enum) JvmInternals.setIdentityHash(object, BASE + ((Enum<?>) object).ordinal());
    else if (environment.numberedObjects < MAX_OBJECTS) {
      JvmInternals.setIdentityHash(object, BASE + environment.numberedObjects++);
    }
  }
}
