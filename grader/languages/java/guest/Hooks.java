package plumbline.guest;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;

/** What a student's classes call in place of the parts of Java that rules.ts replaces. */
public final class Hooks {
  private static final long START_OF_2020 = 1_577_836_800_000L;
  private static final long NAP = 10;

  static Server server;
  private static SplittableRandom random;
  /** Time passes only when a program waits for it, so that sleeping costs nothing. */
  private static long now;

  /** The first random numbers, where the case gives them. */
  private static Iterator<?> firstDraws;

  private Hooks() {}

  static synchronized void reseed(int seed, List<?> draws) {
    firstDraws = draws.iterator();
    random = new SplittableRandom(seed);
    now = START_OF_2020 + Integer.toUnsignedLong(seed);
  }

  public static synchronized double random() {
    return hasFirstDraw() ? ((Number) firstDraws.next()).doubleValue() : random.nextDouble();
  }

  private static boolean hasFirstDraw() {
    return firstDraws.hasNext();
  }

  private static synchronized double noise() {
    return random.nextDouble();
  }

  private static synchronized long nextSeed() {
    return random.nextLong();
  }

  public static void shuffle(List<?> list) {
    Collections.shuffle(list, new SeededRandom());
  }

  /** Each look takes a millisecond, or a loop that waits for the clock would never end. */
  public static long currentTimeMillis() {
    return ++now;
  }

  /** Its last digits are noise, as on a real clock, for programs that draw their randomness from it. */
  public static long nanoTime() {
    return (++now - START_OF_2020) * 1_000_000 + (long) (noise() * 1_000_000);
  }

  public static void sleep(long milliseconds) throws InterruptedException {
    // The real one refuses a negative time, and a thread that has been interrupted.
    if (milliseconds < 0 || Thread.currentThread().isInterrupted()) Thread.sleep(milliseconds);
    now += milliseconds;
    // It may be waiting for another thread, which needs real time.
    for (long left = milliseconds; left > 0 && Turns.isAnotherThreadAtWork(); left -= NAP) {
      Thread.sleep(Math.min(left, NAP));
    }
  }

  public static void sleep(long milliseconds, int nanoseconds) throws InterruptedException {
    sleep(milliseconds);
  }

  public static void sleep(Duration duration) throws InterruptedException {
    sleep(Math.max(duration.toMillis(), 0));
  }

  public static void sleep(TimeUnit unit, long duration) throws InterruptedException {
    sleep(Math.max(unit.toMillis(duration), 0));
  }

  public static void pause(int milliseconds) {
    now += Math.max(milliseconds, 0);
    server.pause(Math.max(milliseconds, 0));
  }

  public static void pause(long milliseconds) {
    pause((double) milliseconds);
  }

  public static void pause(double milliseconds) {
    pause((int) milliseconds);
  }

  public static void exit(int status) {
    server.exit(status);
  }

  public static void exit(Runtime runtime, int status) {
    server.exit(status);
  }

  public static void halt(Runtime runtime, int status) {
    server.exit(status);
  }

  /** Newer JDKs would open the real stdin and stdout, which are the judge's channel. */
  public static Console console() {
    return null;
  }

  public static class SeededRandom extends Random {
    public SeededRandom() {
      super(nextSeed());
    }

    public SeededRandom(long seed) {
      super(seed);
    }

    @Override
    public double nextDouble() {
      return hasFirstDraw() ? random() : super.nextDouble();
    }

    @Override
    public float nextFloat() {
      return hasFirstDraw() ? (float) random() : super.nextFloat();
    }

    @Override
    public int nextInt(int bound) {
      return bound > 0 && hasFirstDraw() ? (int) (random() * bound) : super.nextInt(bound);
    }

    /** Before Java 17, Random lacks it. */
    public int nextInt(int origin, int bound) {
      if (origin < bound && hasFirstDraw()) return (int) (origin + (long) (random() * ((long) bound - origin)));
      return new SplittableRandom(nextLong()).nextInt(origin, bound);
    }

    @Override
    public boolean nextBoolean() {
      return hasFirstDraw() ? random() < 0.5 : super.nextBoolean();
    }
  }

  public static class SeededSecureRandom extends SecureRandom {
    private final Random source = new SeededRandom();

    @Override
    public void nextBytes(byte[] bytes) {
      source.nextBytes(bytes);
    }

    @Override
    public int nextInt(int bound) {
      return source.nextInt(bound);
    }
  }

  /** Stands in for ThreadLocalRandom. Before Java 17, Random lacks these methods. */
  public static final class LocalRandom extends SeededRandom {
    public static LocalRandom current() {
      return new LocalRandom();
    }

    private SplittableRandom source() {
      return new SplittableRandom(nextLong());
    }

    public long nextLong(long bound) {
      return source().nextLong(bound);
    }

    public long nextLong(long origin, long bound) {
      return source().nextLong(origin, bound);
    }

    public double nextDouble(double bound) {
      return source().nextDouble(bound);
    }

    public double nextDouble(double origin, double bound) {
      return source().nextDouble(origin, bound);
    }
  }

  /** Stands in for new FileOutputStream(FileDescriptor.out), a common way to print quickly. */
  public static class DescriptorStream extends FileOutputStream {
    private final boolean isOut;

    public DescriptorStream(FileDescriptor descriptor) {
      super(new FileDescriptor());
      isOut = descriptor == FileDescriptor.out;
    }

    @Override
    public void write(int b) {
      write(new byte[] {(byte) b});
    }

    @Override
    public void write(byte[] bytes) {
      write(bytes, 0, bytes.length);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      if (isOut) server.write(bytes, offset, length);
    }
  }
}
