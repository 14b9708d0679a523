package plumbline.guest;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * Time passes only when a program waits for it, so that sleeping costs nothing. Sleeping threads wake in
 * the order of their times: without delay if no other thread can run, and otherwise after a real wait.
 */
final class VirtualClock {
  private static final long DAY = 86_400_000;
  private static final long NANOS_IN_MILLI = 1_000_000;
  /** The start varies with the seed, because programs use the time as a random seed. It stays in the first minute. */
  private static final int LATEST_START = 30_000;
  /** A notified thread still looks blocked until the system runs it, so we poll this often, a millisecond apart. */
  private static final int MIN_BLOCKED_POLLS = 50;

  final long midnight;
  private final Threads threads;
  /** The first to wake comes first. */
  private final List<Sleeper> sleepers = new ArrayList<>();

  private long now;
  private long slept;
  private int blockedPolls;
  /** Real time that has passed in waits with no hook, such as a scheduled pool's. It is added to each reading. */
  private long realTimeOffset;

  private boolean followsRealTime;
  private long lastReading;
  private long realTimeOfLastReading;

  private static final class Sleeper {
    final Thread thread = Thread.currentThread();
    final long realStart = System.nanoTime();
    final BooleanSupplier condition;
    final long milliseconds;
    long wakesAt;

    Sleeper(BooleanSupplier condition, long milliseconds) {
      this.condition = condition;
      this.milliseconds = milliseconds;
    }

    boolean isWoken() {
      return thread.isInterrupted() || condition != null && condition.getAsBoolean();
    }

    boolean hasReallySlept() {
      return (System.nanoTime() - realStart) / NANOS_IN_MILLI >= milliseconds;
    }
  }

  VirtualClock(int today, int seed, Threads threads) {
    this.threads = threads;
    midnight = today * DAY;
    now = midnight + Integer.remainderUnsigned(seed, LATEST_START);
  }

  /** Each reading takes a millisecond, or a loop that waits for the clock would never end. */
  synchronized long read() {
    now++;
    if (followsRealTime) {
      long realElapsed = (System.nanoTime() - realTimeOfLastReading) / NANOS_IN_MILLI + 1;
      long virtualElapsed = now - lastReading;
      realTimeOffset += Math.max(0, realElapsed - virtualElapsed);
      followRealTime();
    }
    return now + realTimeOffset;
  }

  /** From now on, the clock runs no slower than a real clock. */
  synchronized void followRealTime() {
    followsRealTime = true;
    lastReading = now;
    realTimeOfLastReading = System.nanoTime();
  }

  synchronized void advance(long milliseconds) {
    now += milliseconds;
    slept += milliseconds;
  }

  /** The time that has passed in waits, in all. */
  synchronized long slept() {
    return slept;
  }

  synchronized long now() {
    return now;
  }

  void sleep(long milliseconds) throws InterruptedException {
    sleepUnless(null, milliseconds);
  }

  /** Wakes early once the condition holds. It may be null. */
  void sleepUnless(BooleanSupplier condition, long milliseconds) throws InterruptedException {
    // The real sleep throws for a negative time.
    if (milliseconds <= 0 || threads.isLeftOver(Thread.currentThread())) {
      Thread.sleep(milliseconds);
      return;
    }
    Sleeper sleeper = new Sleeper(condition, milliseconds);
    enqueue(sleeper);
    while (!tryToWake(sleeper)) {
      if (condition != null || isFirst(sleeper)) LockSupport.parkNanos(NANOS_IN_MILLI);
      else LockSupport.park();
    }
    if (Thread.interrupted()) throw new InterruptedException("sleep interrupted");
  }

  private synchronized void enqueue(Sleeper sleeper) {
    sleeper.wakesAt = now + Math.min(sleeper.milliseconds, Long.MAX_VALUE / 2);
    int place = sleepers.size();
    while (place > 0 && sleepers.get(place - 1).wakesAt > sleeper.wakesAt) place--;
    sleepers.add(place, sleeper);
    noteChange();
  }

  private synchronized boolean tryToWake(Sleeper sleeper) {
    boolean isTimeUp = isFirst(sleeper) && (sleeper.hasReallySlept() || maySkipAhead());
    // Check this last. A thread may have woken this one and then ended, which lets the clock skip ahead.
    boolean isWoken = sleeper.isWoken();
    if (!isTimeUp && !isWoken) return false;
    if (!isWoken) advance(Math.max(0, sleeper.wakesAt - now));
    sleepers.remove(sleeper);
    noteChange();
    return true;
  }

  private synchronized boolean isFirst(Sleeper sleeper) {
    return sleepers.get(0) == sleeper;
  }

  private void noteChange() {
    blockedPolls = 0;
    if (!sleepers.isEmpty() && sleepers.get(0).thread != Thread.currentThread()) {
      LockSupport.unpark(sleepers.get(0).thread);
    }
  }

  private boolean maySkipAhead() {
    List<Thread> sleeping = new ArrayList<>();
    for (Sleeper each : sleepers) sleeping.add(each.thread);
    List<Thread> others = threads.othersThan(sleeping);
    for (Sleeper each : sleepers) if (each.isWoken()) return false;

    boolean areAllBlocked = true;
    for (Thread other : others) areAllBlocked &= Threads.isBlocked(other);
    blockedPolls = areAllBlocked ? blockedPolls + 1 : 0;
    return others.isEmpty() || blockedPolls > MIN_BLOCKED_POLLS;
  }
}
