package plumbline.guest;

import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The hooks and shims that take all of Java's randomness from the program's RandomSource. */
public final class RandomHooks {
  private RandomHooks() {}

  private static RandomSource draws() {
    return Environment.current.draws;
  }

  public static double Math_random() {
    return draws().next();
  }

  public static double StrictMath_random() {
    return draws().next();
  }

  public static void Collections_shuffle(List<?> list) {
    Collections.shuffle(list, new Random());
  }

  public static java.util.Random RandomGenerator_getDefault() {
    return new Random();
  }

  public static java.util.Random RandomGenerator_of(String algorithm) {
    return new Random();
  }

  public static java.util.Random RandomGeneratorFactory_create(Object factory) {
    return new Random();
  }

  public static java.security.SecureRandom SecureRandom_getInstanceStrong() {
    return new SecureRandom();
  }

  /** The fixed bits say that it is a random one, of the usual variant. */
  public static UUID UUID_randomUUID() {
    return new UUID(draws().nextSeed() & ~0xf000L | 0x4000L, draws().nextSeed() >>> 2 | Long.MIN_VALUE);
  }

  /** Once the case's numbers are used up, it gives what Java's gives for its seed. */
  public static class Random extends java.util.Random {
    public Random() {
      super(draws().nextSeed());
    }

    public Random(long seed) {
      super(seed);
    }

    @Override
    public double nextDouble() {
      return draws().hasGiven() ? draws().next() : super.nextDouble();
    }

    @Override
    public float nextFloat() {
      return draws().hasGiven() ? (float) draws().next() : super.nextFloat();
    }

    @Override
    public boolean nextBoolean() {
      return draws().hasGiven() ? draws().next() < 0.5 : super.nextBoolean();
    }

    @Override
    public int nextInt(int bound) {
      return bound > 0 && draws().hasGiven() ? (int) (draws().next() * bound) : super.nextInt(bound);
    }

    /** Java 11's Random lacks it, so we cannot call Java's. This uses the same bits of the same numbers. */
    public int nextInt(int origin, int bound) {
      if (origin >= bound) throw new IllegalArgumentException("bound must be greater than origin");
      long size = (long) bound - origin;
      if (draws().hasGiven()) return (int) (origin + (long) (draws().next() * size));
      if (Long.bitCount(size) == 1) return (int) (origin + (nextInt() & (size - 1)));
      for (; ; ) {
        int number = nextInt();
        if (size > Integer.MAX_VALUE && number >= origin && number < bound) return number;
        // The last, incomplete run of `size` numbers would favour the low results.
        long offset = (number >>> 1) % size;
        if ((number >>> 1) - offset + size <= 1L << 31) return (int) (origin + offset);
      }
    }

    public long nextLong(long bound) {
      if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
      return nextLong(0, bound);
    }

    /** As for nextInt. A size that is too large for a long is negative. */
    public long nextLong(long origin, long bound) {
      if (origin >= bound) throw new IllegalArgumentException("bound must be greater than origin");
      long size = bound - origin;
      if (size > 0 && draws().hasGiven()) return origin + (long) (draws().next() * size);
      if (Long.bitCount(size) == 1) return origin + (nextLong() & (size - 1));
      for (; ; ) {
        long number = nextLong();
        if (size < 0 && number >= origin && number < bound) return number;
        long offset = (number >>> 1) % size;
        if (size > 0 && (number >>> 1) - offset <= Long.MAX_VALUE - size + 1) return origin + offset;
      }
    }

    @Override
    public IntStream ints(int origin, int bound) {
      return draws().hasGiven() ? IntStream.generate(() -> nextInt(origin, bound)) : super.ints(origin, bound);
    }

    @Override
    public IntStream ints(long count, int origin, int bound) {
      return draws().hasGiven() ? ints(origin, bound).limit(count) : super.ints(count, origin, bound);
    }

    @Override
    public LongStream longs(long origin, long bound) {
      return draws().hasGiven() ? LongStream.generate(() -> nextLong(origin, bound)) : super.longs(origin, bound);
    }

    @Override
    public LongStream longs(long count, long origin, long bound) {
      return draws().hasGiven() ? longs(origin, bound).limit(count) : super.longs(count, origin, bound);
    }
  }

  public static class SecureRandom extends java.security.SecureRandom {
    private final Random source = new Random();

    @Override
    public void nextBytes(byte[] bytes) {
      source.nextBytes(bytes);
    }

    @Override
    public double nextDouble() {
      return source.nextDouble();
    }

    @Override
    public int nextInt(int bound) {
      return source.nextInt(bound);
    }

    public int nextInt(int origin, int bound) {
      return source.nextInt(origin, bound);
    }

    public long nextLong(long bound) {
      return source.nextLong(bound);
    }

    public long nextLong(long origin, long bound) {
      return source.nextLong(origin, bound);
    }

    @Override
    public float nextFloat() {
      return source.nextFloat();
    }

    @Override
    public boolean nextBoolean() {
      return source.nextBoolean();
    }

    @Override
    public IntStream ints(int origin, int bound) {
      return source.ints(origin, bound);
    }

    @Override
    public IntStream ints(long count, int origin, int bound) {
      return source.ints(count, origin, bound);
    }

    @Override
    public LongStream longs(long origin, long bound) {
      return source.longs(origin, bound);
    }

    @Override
    public LongStream longs(long count, long origin, long bound) {
      return source.longs(count, origin, bound);
    }
  }

  /** Java's can be neither seeded nor extended. Java 11's Random lacks these methods. */
  public static final class ThreadLocalRandom extends Random {
    public static ThreadLocalRandom current() {
      return new ThreadLocalRandom();
    }

    public double nextDouble(double bound) {
      return nextDouble(0, bound);
    }

    public double nextDouble(double origin, double bound) {
      if (origin < bound && draws().hasGiven()) return origin + draws().next() * (bound - origin);
      return new SplittableRandom(nextLong()).nextDouble(origin, bound);
    }
  }
}
