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

  private static RandomSource random() {
    return Environment.current.random;
  }

  public static double Math_random() {
    return random().next();
  }

  public static double StrictMath_random() {
    return random().next();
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

  /** The fixed bits mark it as version 4 (random), of the usual variant. */
  public static UUID UUID_randomUUID() {
    return new UUID(random().nextSeed() & ~0xf000L | 0x4000L, random().nextSeed() >>> 2 | Long.MIN_VALUE);
  }

  /** Once the case's numbers are used up, it gives the same numbers as Java's for its seed. */
  public static class Random extends java.util.Random {
    public Random() {
      super(random().nextSeed());
    }

    public Random(long seed) {
      super(seed);
    }

    @Override
    public double nextDouble() {
      return random().hasGiven() ? random().next() : super.nextDouble();
    }

    @Override
    public float nextFloat() {
      return random().hasGiven() ? (float) random().next() : super.nextFloat();
    }

    @Override
    public boolean nextBoolean() {
      return random().hasGiven() ? random().next() < 0.5 : super.nextBoolean();
    }

    @Override
    public int nextInt(int bound) {
      return bound > 0 && random().hasGiven() ? (int) (random().next() * bound) : super.nextInt(bound);
    }

    /** We compile for Java 11, whose Random lacks this method. This gives the same results as newer versions. */
    public int nextInt(int origin, int bound) {
      if (origin >= bound) throw new IllegalArgumentException("bound must be greater than origin");
      long size = (long) bound - origin;
      if (random().hasGiven()) return (int) (origin + (long) (random().next() * size));
      if (Long.bitCount(size) == 1) return (int) (origin + (nextInt() & (size - 1)));
      while (true) {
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
      if (size > 0 && random().hasGiven()) return origin + (long) (random().next() * size);
      if (Long.bitCount(size) == 1) return origin + (nextLong() & (size - 1));
      while (true) {
        long number = nextLong();
        if (size < 0 && number >= origin && number < bound) return number;
        long offset = (number >>> 1) % size;
        if (size > 0 && (number >>> 1) - offset <= Long.MAX_VALUE - size + 1) return origin + offset;
      }
    }

    @Override
    public IntStream ints(int origin, int bound) {
      return random().hasGiven() ? IntStream.generate(() -> nextInt(origin, bound)) : super.ints(origin, bound);
    }

    @Override
    public IntStream ints(long count, int origin, int bound) {
      return random().hasGiven() ? ints(origin, bound).limit(count) : super.ints(count, origin, bound);
    }

    @Override
    public LongStream longs(long origin, long bound) {
      return random().hasGiven() ? LongStream.generate(() -> nextLong(origin, bound)) : super.longs(origin, bound);
    }

    @Override
    public LongStream longs(long count, long origin, long bound) {
      return random().hasGiven() ? longs(origin, bound).limit(count) : super.longs(count, origin, bound);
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

  /** Java's own class cannot be seeded or extended. Java 11's Random lacks these methods. */
  public static final class ThreadLocalRandom extends Random {
    public static ThreadLocalRandom current() {
      return new ThreadLocalRandom();
    }

    public double nextDouble(double bound) {
      return nextDouble(0, bound);
    }

    public double nextDouble(double origin, double bound) {
      if (origin < bound && random().hasGiven()) return origin + random().next() * (bound - origin);
      return new SplittableRandom(nextLong()).nextDouble(origin, bound);
    }
  }
}
