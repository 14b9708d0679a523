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
  /** The JVM's own, and those that earlier programs left. */
  private final List<Thread> earlier = all();
  /** Who is waiting for whom to end. */
  private final Map<Thread, Thread> joining = new IdentityHashMap<>(4);

  private boolean hasMainReturned;

  static boolean hasOthers() {
    return GROUP.activeCount() > 1;
  }

  /** Whether the program has set a handler for the current thread's uncaught exceptions. If so, it is called. */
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

  /** The program's other threads, but for those that wait for one of them to end. */
  synchronized List<Thread> othersThan(List<Thread> sleeping) {
    List<Thread> others = new ArrayList<>();
    for (Thread thread : all()) {
      boolean isJoining = joining.containsKey(thread) && joining.get(thread).isAlive();
      if (!isJoining && !sleeping.contains(thread) && isAtWork(thread)) others.add(thread);
    }
    return others;
  }

  /** Whether only another thread can make it go on. */
  static boolean isBlocked(Thread thread) {
    return thread.getState() == Thread.State.WAITING || thread.getState() == Thread.State.BLOCKED;
  }

  private boolean isAtWork(Thread thread) {
    if (thread instanceof ForkJoinWorkerThread) return !((ForkJoinWorkerThread) thread).getPool().isQuiescent();
    // One that has just ended has no group, and may have started another. The JVM's own are in other groups.
    ThreadGroup group = thread.getThreadGroup();
    return !isLeftOver(thread) && (group == null || GROUP.parentOf(group));
  }

  /** As Thread.join, where 0 means no limit. The main thread lives on, to serve the judge. */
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

  /** The JVM's own waiting cannot be interrupted. */
  void awaitEnd(Thread thread, long milliseconds) {
    try {
      join(thread, milliseconds);
    } catch (InterruptedException e) {
      awaitEnd(thread, milliseconds);
    }
  }

  /** A program has not ended until its threads have, daemons aside. It gives up on one that outlasts the limit. */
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
