package plumbline.guest;

/** The shim for java.util.TimerTask, which keeps its schedule where only Java's own Timer can read it. */
public abstract class TimerTask implements Runnable {
  /** On the virtual clock. */
  long dueAt;
  /** 0 for a task that runs once. */
  long period;

  boolean hasFixedRate;
  boolean isScheduled;
  volatile boolean isOver;
  long lastDueAt;

  protected TimerTask() {}

  @Override
  public abstract void run();

  public boolean cancel() {
    boolean wasDue = isScheduled && !isOver;
    isOver = true;
    return wasDue;
  }

  public long scheduledExecutionTime() {
    return lastDueAt;
  }
}
