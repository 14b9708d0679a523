package plumbline.guest;

import java.util.ArrayList;
import java.util.Date;
import java.util.List;

/** The shim for java.util.Timer, on the virtual clock. */
public class Timer {
  private final VirtualClock clock = Environment.current.clock;
  /** This list is also the lock. */
  private final List<TimerTask> tasks = new ArrayList<>();

  private boolean isCancelled;
  private volatile boolean hasChanged;

  public Timer() {
    this(false);
  }

  public Timer(boolean isDaemon) {
    this("Timer-" + Environment.current.timerCount++, isDaemon);
  }

  public Timer(String name) {
    this(name, false);
  }

  public Timer(String name, boolean isDaemon) {
    Thread thread = new Thread(this::runTasks, name);
    thread.setDaemon(isDaemon);
    thread.start();
  }

  public void schedule(TimerTask task, long delay) {
    add(task, delay, 0, false);
  }

  public void schedule(TimerTask task, long delay, long period) {
    add(task, delay, requirePositive(period), false);
  }

  public void scheduleAtFixedRate(TimerTask task, long delay, long period) {
    add(task, delay, requirePositive(period), true);
  }

  public void schedule(TimerTask task, Date time) {
    schedule(task, delayUntil(time));
  }

  public void schedule(TimerTask task, Date time, long period) {
    schedule(task, delayUntil(time), period);
  }

  public void scheduleAtFixedRate(TimerTask task, Date time, long period) {
    scheduleAtFixedRate(task, delayUntil(time), period);
  }

  public void cancel() {
    synchronized (tasks) {
      isCancelled = true;
      announceChange();
    }
  }

  /** Cancelled tasks are dropped anyway. */
  public int purge() {
    return 0;
  }

  private long delayUntil(Date time) {
    return Math.max(time.getTime() - clock.read(), 0);
  }

  private static long requirePositive(long period) {
    if (period <= 0) throw new IllegalArgumentException("Non-positive period.");
    return period;
  }

  private void add(TimerTask task, long delay, long period, boolean hasFixedRate) {
    if (delay < 0) throw new IllegalArgumentException("Negative delay.");
    synchronized (tasks) {
      if (isCancelled) throw new IllegalStateException("Timer already cancelled.");
      if (task.isScheduled || task.isOver) throw new IllegalStateException("Task already scheduled or cancelled");
      task.isScheduled = true;
      task.scheduledAt = clock.now() + delay;
      task.period = period;
      task.hasFixedRate = hasFixedRate;
      tasks.add(task);
      announceChange();
    }
  }

  private void announceChange() {
    hasChanged = true;
    tasks.notifyAll();
  }

  private void runTasks() {
    try {
      for (TimerTask task = earliest(); task != null; task = earliest()) {
        if (task.scheduledAt > clock.now()) clock.sleepUnless(() -> hasChanged, task.scheduledAt - clock.now());
        else run(task);
      }
    } catch (InterruptedException e) {
      // The program wants this thread to end.
    } finally {
      cancel();
    }
  }

  /** Waits until there is a task. Null once the timer is cancelled. */
  private TimerTask earliest() throws InterruptedException {
    synchronized (tasks) {
      tasks.removeIf(task -> task.isOver);
      while (tasks.isEmpty() && !isCancelled) tasks.wait();
      hasChanged = false;
      if (isCancelled) return null;
      return tasks.stream().min((a, b) -> Long.compare(a.scheduledAt, b.scheduledAt)).orElseThrow();
    }
  }

  private void run(TimerTask task) {
    task.lastScheduledAt = task.scheduledAt;
    task.scheduledAt = (task.hasFixedRate ? task.scheduledAt : clock.now()) + task.period;
    if (task.period == 0) task.isOver = true;
    task.run();
  }
}
