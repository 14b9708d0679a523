package plumbline.guest;

/** The shim for java.util.TimerTask, whose schedule only Java's own Timer can read. */
public abstract class TimerTask implements Runnable {
  /** On the virtual clock. */
  long scheduledAt;
  /** 0 for a task that runs once. */
  long period;

  boolean hasFixedRate;
  boolean isScheduled;
  volatile boolean isOver;
  long lastScheduledAt;

  protected TimerTask() {}

  @Override
  public abstract void run();

  public boolean cancel() {
    boolean wasPending = isScheduled && !isOver;
    isOver = true;
    return wasPending;
  }

  public long scheduledExecutionTime() {
    return lastScheduledAt;
  }
}
