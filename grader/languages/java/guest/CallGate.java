package plumbline.guest;

import java.util.concurrent.ForkJoinWorkerThread;

/**
 * Decides when a student's threads may print or pause: only during a call, and only if they were
 * started since the classes were last loaded. Any other waits, for ever if need be.
 */
final class CallGate {
  private final InheritableThreadLocal<Object> loadOfThread = new InheritableThreadLocal<>();
  private Object load;
  /** The thread that took the request in hand. */
  private Thread serving;

  private boolean isInCall;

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
