package plumbline.guest;

import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;

/** The hooks that read the virtual clock, or wait for it. */
public final class TimeHooks {
  private TimeHooks() {}

  public static long System_currentTimeMillis() {
    return Environment.current.clock.read();
  }

  /** Its last digits are noise, as on a real clock, for programs that use it as a source of randomness. */
  public static long System_nanoTime() {
    Environment environment = Environment.current;
    long milliseconds = environment.clock.read() - environment.clock.midnight;
    return milliseconds * 1_000_000 + (long) (environment.random.noise() * 1_000_000);
  }

  public static void Thread_sleep(long milliseconds) throws InterruptedException {
    Environment.current.clock.sleep(milliseconds);
  }

  public static void Thread_sleep(long milliseconds, int nanoseconds) throws InterruptedException {
    Thread_sleep(milliseconds);
  }

  public static void Thread_sleep(Duration duration) throws InterruptedException {
    Thread_sleep(Math.max(duration.toMillis(), 0));
  }

  public static void TimeUnit_sleep(TimeUnit unit, long duration) throws InterruptedException {
    Thread_sleep(Math.max(unit.toMillis(duration), 0));
  }

  public static boolean ExecutorService_awaitTermination(ExecutorService pool, long timeout, TimeUnit unit)
      throws InterruptedException {
    Environment.current.clock.sleepUnless(pool::isTerminated, Math.max(unit.toMillis(timeout), 0));
    return pool.isTerminated();
  }

  public static void Thread_join(Thread thread) throws InterruptedException {
    Environment.current.threads.join(thread, 0);
  }
}
