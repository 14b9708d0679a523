package plumbline.junit;

import java.time.Duration;
import java.util.function.Supplier;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.function.ThrowingSupplier;
import plumbline.guest.TestRun;

/** The tests call these in place of JUnit's assertTimeout and assertTimeoutPreemptively. */
public final class JupiterTimeouts {
  private JupiterTimeouts() {}

  public static <T> T within(Duration timeout, ThrowingSupplier<T> body) throws Throwable {
    TestRun.startTimeout(Math.max(timeout.toMillis(), 1));
    try {
      return body.get();
    } finally {
      TestRun.endTimeout();
    }
  }

  public static <T> T within(Duration timeout, ThrowingSupplier<T> body, String message) throws Throwable {
    return within(timeout, body);
  }

  public static <T> T within(Duration timeout, ThrowingSupplier<T> body, Supplier<String> message) throws Throwable {
    return within(timeout, body);
  }

  public static void within(Duration timeout, Executable body) throws Throwable {
    within(
        timeout,
        () -> {
          body.execute();
          return null;
        });
  }

  public static void within(Duration timeout, Executable body, String message) throws Throwable {
    within(timeout, body);
  }

  public static void within(Duration timeout, Executable body, Supplier<String> message) throws Throwable {
    within(timeout, body);
  }
}
