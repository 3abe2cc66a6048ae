package aoc.day17.api;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What is active after a job's last cycle. Immutable. */
public final class Result {
  private final BigInteger population;
  private final @Nullable BigInteger cosets;

  private Result(BigInteger population, @Nullable BigInteger cosets) {
    this.population = requireNonNull(population, "population");
    this.cosets = cosets;
  }

  /** A population, from an engine that does not count cosets. */
  public static Result of(long population) {
    return of(BigInteger.valueOf(population));
  }

  /** A population, from an engine that does not count cosets. */
  public static Result of(BigInteger population) {
    return new Result(population, null);
  }

  /** A population and its number of cosets. */
  public static Result of(long population, long cosets) {
    return of(BigInteger.valueOf(population), BigInteger.valueOf(cosets));
  }

  /** A population and its number of cosets. */
  public static Result of(BigInteger population, BigInteger cosets) {
    return new Result(population, cosets);
  }

  /** The number of active cubes. */
  public BigInteger population() {
    return population;
  }

  /**
   * The number of active cubes up to sign changes and permutations of the extra coordinates, if the
   * engine counts them. It is the number whose extra coordinates ascend from 0 or more.
   */
  public Optional<BigInteger> cosets() {
    return Optional.ofNullable(cosets);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Result that
        && population.equals(that.population)
        && Objects.equals(cosets, that.cosets);
  }

  @Override
  public int hashCode() {
    return population.hashCode();
  }

  @Override
  public String toString() {
    return population + " cubes" + (cosets == null ? "" : " in " + cosets + " cosets");
  }
}
