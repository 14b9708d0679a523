package plumbline.guest;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * Time passes only when a program waits for it, so that sleeping costs nothing. Sleeping threads wake in
 * the order of their times: at once if no other thread is at work, and otherwise after a real wait.
 */
final class VirtualClock {
  private static final long DAY = 86_400_000;
  private static final long NANOS_IN_MILLI = 1_000_000;
  /** Programs seed their randomness with the time, so it varies. The minute is the same for all. */
  private static final int LATEST_START = 30_000;

  final long midnight;
  private final Threads threads;
  /** The first to wake comes first. */
  private final List<Sleeper> sleepers = new ArrayList<>();

  private long now;
  /** What is shown is ahead by the time that has passed in waits that we do not see, such as a Timer's. */
  private long unseen;

  private boolean followsRealTime;
  private long lastReading;
  private long realTimeOfLastReading;

  private static final class Sleeper {
    final Thread thread = Thread.currentThread();
    final long realStart = System.nanoTime();
    long wakesAt;
  }

  VirtualClock(int today, int seed, Threads threads) {
    this.threads = threads;
    midnight = today * DAY;
    now = midnight + Integer.remainderUnsigned(seed, LATEST_START);
  }

  /** Each look takes a millisecond, or a loop that waits for the clock would never end. */
  synchronized long read() {
    now++;
    if (followsRealTime) {
      unseen += Math.max(0, (System.nanoTime() - realTimeOfLastReading) / NANOS_IN_MILLI + 1 - (now - lastReading));
      followRealTime();
    }
    return now + unseen;
  }

  /** From here on it goes no slower than a real clock. */
  synchronized void followRealTime() {
    followsRealTime = true;
    lastReading = now;
    realTimeOfLastReading = System.nanoTime();
  }

  synchronized void advance(long milliseconds) {
    now += milliseconds;
  }

  void sleep(long milliseconds) throws InterruptedException {
    // The real one also refuses a negative time.
    if (milliseconds <= 0 || threads.isLeftOver(Thread.currentThread())) {
      Thread.sleep(milliseconds);
      return;
    }
    Sleeper sleeper = enqueue(milliseconds);
    while (!tryToWake(sleeper, milliseconds)) {
      if (isFirst(sleeper)) LockSupport.parkNanos(NANOS_IN_MILLI);
      else LockSupport.park();
    }
    if (Thread.interrupted()) throw new InterruptedException("sleep interrupted");
  }

  private synchronized Sleeper enqueue(long milliseconds) {
    Sleeper sleeper = new Sleeper();
    sleeper.wakesAt = now + Math.min(milliseconds, Long.MAX_VALUE / 2);
    int place = sleepers.size();
    while (place > 0 && sleepers.get(place - 1).wakesAt > sleeper.wakesAt) place--;
    sleepers.add(place, sleeper);
    if (place > 0) LockSupport.unpark(sleepers.get(0).thread);
    return sleeper;
  }

  private synchronized boolean tryToWake(Sleeper sleeper, long milliseconds) {
    if (!sleeper.thread.isInterrupted()) {
      if (!isFirst(sleeper)) return false;
      boolean hasReallySlept = (System.nanoTime() - sleeper.realStart) / NANOS_IN_MILLI >= milliseconds;
      if (!hasReallySlept && threads.isAnyAtWork(sleepingThreads())) return false;
      now = Math.max(now, sleeper.wakesAt);
    }
    sleepers.remove(sleeper);
    if (!sleepers.isEmpty()) LockSupport.unpark(sleepers.get(0).thread);
    return true;
  }

  private synchronized boolean isFirst(Sleeper sleeper) {
    return sleepers.get(0) == sleeper;
  }

  private List<Thread> sleepingThreads() {
    List<Thread> sleeping = new ArrayList<>();
    for (Sleeper each : sleepers) if (!each.thread.isInterrupted()) sleeping.add(each.thread);
    return sleeping;
  }
}
