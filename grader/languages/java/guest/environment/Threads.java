package plumbline.guest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinWorkerThread;

/** The threads of one run of a program. */
final class Threads {
  static final ThreadGroup GROUP = Thread.currentThread().getThreadGroup();

  final Thread main = Thread.currentThread();
  /** The JVM's own threads, and those that earlier programs left running. */
  private final List<Thread> earlier = all();
  /** For each thread that is in a join, the thread that it waits for. */
  private final Map<Thread, Thread> joining = new IdentityHashMap<>(4);

  private boolean hasMainReturned;

  static boolean hasOthers() {
    return GROUP.activeCount() > 1;
  }

  /** Calls the program's handler for uncaught exceptions. Returns false if it has not set one. */
  static boolean passToHandler(Throwable thrown) {
    Thread thread = Thread.currentThread();
    Thread.UncaughtExceptionHandler handler = thread.getUncaughtExceptionHandler();
    if (handler == GROUP && Thread.getDefaultUncaughtExceptionHandler() == null) return false;
    handler.uncaughtException(thread, thrown);
    return true;
  }

  /** Java's pools, and the threads that carry virtual ones, are outside the program's group. */
  private static List<Thread> all() {
    Thread[] threads = new Thread[2 * GROUP.getParent().activeCount()];
    return Arrays.asList(threads).subList(0, GROUP.getParent().enumerate(threads));
  }

  boolean isLeftOver(Thread thread) {
    return thread != main && earlier.contains(thread) && !(thread instanceof ForkJoinWorkerThread);
  }

  /** The program's active threads, except the sleeping ones and those that are in a join. */
  synchronized List<Thread> othersThan(List<Thread> sleeping) {
    List<Thread> others = new ArrayList<>();
    for (Thread thread : all()) {
      boolean isJoining = joining.containsKey(thread) && joining.get(thread).isAlive();
      if (!isJoining && !sleeping.contains(thread) && isActive(thread)) others.add(thread);
    }
    return others;
  }

  /** Whether it can continue only when another thread acts. */
  static boolean isBlocked(Thread thread) {
    return thread.getState() == Thread.State.WAITING || thread.getState() == Thread.State.BLOCKED;
  }

  private boolean isActive(Thread thread) {
    if (thread instanceof ForkJoinWorkerThread) return !((ForkJoinWorkerThread) thread).getPool().isQuiescent();
    // A thread that has just ended has no group, but may have started another. The JVM's own are in other groups.
    ThreadGroup group = thread.getThreadGroup();
    return !isLeftOver(thread) && (group == null || GROUP.parentOf(group));
  }

  /** Like Thread.join, where 0 means no limit. The main thread never ends, so it counts as ended once main returns. */
  void join(Thread thread, long milliseconds) throws InterruptedException {
    synchronized (this) {
      while (thread == main && !hasMainReturned) wait();
      if (thread == main) return;
      joining.put(Thread.currentThread(), thread);
    }
    try {
      thread.join(milliseconds);
    } finally {
      synchronized (this) {
        joining.remove(Thread.currentThread());
      }
    }
  }

  /** A join that ignores interrupts, as the JVM's own does. */
  void awaitEnd(Thread thread, long milliseconds) {
    try {
      join(thread, milliseconds);
    } catch (InterruptedException e) {
      awaitEnd(thread, milliseconds);
    }
  }

  /** Waits for the program's threads, except daemons. Gives up if one takes longer than the limit. */
  void awaitAll(long milliseconds) {
    synchronized (this) {
      hasMainReturned = true;
      notifyAll();
    }
    for (Thread thread = nextToAwait(); thread != null; thread = nextToAwait()) {
      awaitEnd(thread, milliseconds);
      if (thread.isAlive()) return;
    }
  }

  private Thread nextToAwait() {
    for (Thread thread : all()) {
      if (!thread.isDaemon() && thread != Thread.currentThread() && !earlier.contains(thread)) return thread;
    }
    return null;
  }
}
