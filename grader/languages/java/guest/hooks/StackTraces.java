package plumbline.guest;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Takes the guest's frames out of the stack traces that a program looks at. */
final class StackTraces {
  private static final List<String> CALLERS = List.of(Server.class.getName(), Invoker.class.getName());

  private StackTraces() {}

  static Throwable trim(Throwable thrown) {
    trim(thrown, Collections.newSetFromMap(new IdentityHashMap<>()));
    return thrown;
  }

  private static void trim(Throwable thrown, Set<Throwable> seen) {
    if (thrown == null || !seen.add(thrown)) return;
    thrown.setStackTrace(withoutOurs(thrown.getStackTrace()));
    trim(thrown.getCause(), seen);
    for (Throwable suppressed : thrown.getSuppressed()) trim(suppressed, seen);
  }

  static StackTraceElement[] withoutOurs(StackTraceElement[] stack) {
    List<StackTraceElement> kept = new ArrayList<>();
    for (StackTraceElement frame : stack) {
      if (CALLERS.contains(frame.getClassName())) {
        // These call the program by reflection, so drop the frames of that too.
        while (!kept.isEmpty() && kept.get(kept.size() - 1).getModuleName() != null) kept.remove(kept.size() - 1);
        break;
      }
      if (!frame.getClassName().startsWith("plumbline.guest.")) kept.add(frame);
    }
    return kept.toArray(new StackTraceElement[0]);
  }
}
