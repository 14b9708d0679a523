package plumbline.guest;

import java.util.concurrent.ForkJoinWorkerThread;

/**
 * Lets a student's threads print, pause or exit only during a call, and only if they were started
 * since the last reset. Any other thread waits, possibly for ever.
 */
final class CallGate {
  /** Each reset starts a generation. A new thread inherits that of the thread that created it. */
  private Object generation;

  private final InheritableThreadLocal<Object> generationOfThread = new InheritableThreadLocal<>();
  /** The thread that is answering the current request. */
  private Thread serving;

  private boolean isInCall;

  synchronized void startGeneration() {
    generation = new Object();
    generationOfThread.set(generation);
  }

  synchronized void enterCall() {
    serving = Thread.currentThread();
    isInCall = true;
    notifyAll();
  }

  /** The calling thread waits until it may pass, and then becomes the serving thread. */
  synchronized void leaveCall() {
    await();
    serving = Thread.currentThread();
    isInCall = false;
    Thread.interrupted();
  }

  /** Waits until this thread may pass. Hold this object's lock to keep the call from ending afterwards. */
  synchronized void await() {
    Thread thread = Thread.currentThread();
    while (thread != serving && !(isInCall && isOfThisGeneration(thread))) {
      try {
        wait();
      } catch (InterruptedException e) {
        // An interrupt does not let it pass.
      }
    }
  }

  /** The threads of Java's common pool are reused after a reset. */
  private boolean isOfThisGeneration(Thread thread) {
    return generationOfThread.get() == generation || thread instanceof ForkJoinWorkerThread;
  }
}
