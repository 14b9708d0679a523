package plumbline.guest;

import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** SplittableRandom cannot be extended, so each of its methods has a hook that takes the case's numbers first. */
public final class SplittableRandomHooks {
  private SplittableRandomHooks() {}

  private static boolean hasGiven() {
    return Environment.current.random.hasGiven();
  }

  private static RandomHooks.ThreadLocalRandom given() {
    return RandomHooks.ThreadLocalRandom.current();
  }

  public static SplittableRandom SplittableRandom_new() {
    return new SplittableRandom(Environment.current.random.nextSeed());
  }

  public static boolean SplittableRandom_nextBoolean(SplittableRandom own) {
    return hasGiven() ? given().nextBoolean() : own.nextBoolean();
  }

  /** Java 11 lacks this method. This gives the same results as newer versions. */
  public static float SplittableRandom_nextFloat(SplittableRandom own) {
    return hasGiven() ? given().nextFloat() : (own.nextInt() >>> 8) * 0x1p-24f;
  }

  public static float SplittableRandom_nextFloat(SplittableRandom own, float bound) {
    return SplittableRandom_nextFloat(own, 0, bound);
  }

  public static float SplittableRandom_nextFloat(SplittableRandom own, float origin, float bound) {
    if (!(origin < bound)) throw new IllegalArgumentException("bound must be greater than origin");
    return Math.min(origin + SplittableRandom_nextFloat(own) * (bound - origin), Math.nextDown(bound));
  }

  public static double SplittableRandom_nextDouble(SplittableRandom own) {
    return hasGiven() ? given().nextDouble() : own.nextDouble();
  }

  public static double SplittableRandom_nextDouble(SplittableRandom own, double bound) {
    return hasGiven() ? given().nextDouble(bound) : own.nextDouble(bound);
  }

  public static double SplittableRandom_nextDouble(SplittableRandom own, double origin, double bound) {
    return hasGiven() ? given().nextDouble(origin, bound) : own.nextDouble(origin, bound);
  }

  public static int SplittableRandom_nextInt(SplittableRandom own, int bound) {
    return hasGiven() ? given().nextInt(bound) : own.nextInt(bound);
  }

  public static int SplittableRandom_nextInt(SplittableRandom own, int origin, int bound) {
    return hasGiven() ? given().nextInt(origin, bound) : own.nextInt(origin, bound);
  }

  public static long SplittableRandom_nextLong(SplittableRandom own, long bound) {
    return hasGiven() ? given().nextLong(bound) : own.nextLong(bound);
  }

  public static long SplittableRandom_nextLong(SplittableRandom own, long origin, long bound) {
    return hasGiven() ? given().nextLong(origin, bound) : own.nextLong(origin, bound);
  }

  public static DoubleStream SplittableRandom_doubles(SplittableRandom own) {
    return hasGiven() ? given().doubles() : own.doubles();
  }

  public static DoubleStream SplittableRandom_doubles(SplittableRandom own, long count) {
    return hasGiven() ? given().doubles(count) : own.doubles(count);
  }

  public static DoubleStream SplittableRandom_doubles(SplittableRandom own, double origin, double bound) {
    return hasGiven() ? given().doubles(origin, bound) : own.doubles(origin, bound);
  }

  public static DoubleStream SplittableRandom_doubles(SplittableRandom own, long count, double origin, double bound) {
    return hasGiven() ? given().doubles(count, origin, bound) : own.doubles(count, origin, bound);
  }

  public static IntStream SplittableRandom_ints(SplittableRandom own, int origin, int bound) {
    return hasGiven() ? given().ints(origin, bound) : own.ints(origin, bound);
  }

  public static IntStream SplittableRandom_ints(SplittableRandom own, long count, int origin, int bound) {
    return hasGiven() ? given().ints(count, origin, bound) : own.ints(count, origin, bound);
  }

  public static LongStream SplittableRandom_longs(SplittableRandom own, long origin, long bound) {
    return hasGiven() ? given().longs(origin, bound) : own.longs(origin, bound);
  }

  public static LongStream SplittableRandom_longs(SplittableRandom own, long count, long origin, long bound) {
    return hasGiven() ? given().longs(count, origin, bound) : own.longs(count, origin, bound);
  }
}
