package plumbline.guest;

import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;

/** A program's random numbers: first those that the case gives, then seeded ones. */
final class RandomSource {
  private final Iterator<?> given;
  private final SplittableRandom seeded;

  RandomSource(int seed, List<?> given) {
    this.given = given.iterator();
    seeded = new SplittableRandom(seed);
  }

  boolean hasGiven() {
    return given.hasNext();
  }

  synchronized double next() {
    return hasGiven() ? ((Number) given.next()).doubleValue() : seeded.nextDouble();
  }

  /** A seeded number, which does not use up any of the given ones. */
  synchronized double noise() {
    return seeded.nextDouble();
  }

  synchronized long nextSeed() {
    return seeded.nextLong();
  }
}
