package plumbline.guest;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ForkJoinWorkerThread;

/**
 * Decides when a student's threads may print or pause: only during a call, and only if they were
 * started since the classes were last loaded. Any other waits, for ever if need be.
 */
final class Turns {
  private static volatile Thread joining;

  private final InheritableThreadLocal<Object> loadOfThread = new InheritableThreadLocal<>();
  private Object load;
  /** The thread that took the request in hand. */
  private Thread serving;

  private boolean isInCall;

  static boolean hasOtherThreads() {
    return Thread.activeCount() > 1;
  }

  /** Java's pool with nothing to do is not at work, nor is a main that has returned. */
  static boolean isAnotherThreadAtWork() {
    if (!hasOtherThreads()) return false;
    for (Thread thread : threads()) {
      if (thread == Thread.currentThread() || thread == joining) continue;
      if (!(thread instanceof ForkJoinWorkerThread)) return true;
      if (!((ForkJoinWorkerThread) thread).getPool().isQuiescent()) return true;
    }
    return false;
  }

  static List<Thread> threads() {
    Thread[] threads = new Thread[2 * Thread.activeCount()];
    return Arrays.asList(threads).subList(0, Thread.enumerate(threads));
  }

  /** A program has not ended until the threads that it started have. */
  static void joinThreadsOtherThan(List<Thread> earlier) throws InterruptedException {
    for (Thread thread : threads()) {
      if (thread.isDaemon() || earlier.contains(thread)) continue;
      joining = Thread.currentThread();
      try {
        thread.join();
      } finally {
        joining = null;
      }
      joinThreadsOtherThan(earlier);
    }
  }

  synchronized void newLoad() {
    load = new Object();
    loadOfThread.set(load);
  }

  synchronized void enterCall() {
    serving = Thread.currentThread();
    isInCall = true;
    notifyAll();
  }

  /** The caller takes over serving, once it is its turn. */
  synchronized void leaveCall() {
    await();
    serving = Thread.currentThread();
    isInCall = false;
    Thread.interrupted();
  }

  /** Hold this object's lock while calling it, and for as long as the turn is needed. */
  void await() {
    Thread thread = Thread.currentThread();
    while (thread != serving && !(isInCall && belongsToLoad(thread))) {
      try {
        wait();
      } catch (InterruptedException e) {
        // It is still not this thread's turn.
      }
    }
  }

  /** Java's own pool outlives a load. */
  private boolean belongsToLoad(Thread thread) {
    return loadOfThread.get() == load || thread instanceof ForkJoinWorkerThread;
  }
}
