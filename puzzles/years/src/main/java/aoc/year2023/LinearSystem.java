package aoc.year2023;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Linear equations with whole coefficients, solved exactly by elimination. An equation is its
 * coefficients, followed by its right side.
 */
final class LinearSystem {
  private final int unknowns;

  /** For some unknowns, an equation that has it, and has none of the others in this map. */
  private final Map<Integer, BigInteger[]> pivots = new HashMap<>();

  LinearSystem(int unknowns) {
    this.unknowns = unknowns;
  }

  /**
   * Adds an equation. One that determines nothing new is dropped, even if it contradicts the
   * others.
   */
  void add(BigInteger[] equation) {
    BigInteger[] rest = equation;
    for (Map.Entry<Integer, BigInteger[]> pivot : pivots.entrySet()) {
      rest = eliminate(rest, pivot.getValue(), pivot.getKey());
    }
    BigInteger[] reduced = rest;
    IntStream.range(0, unknowns)
        .filter(unknown -> reduced[unknown].signum() != 0)
        .findFirst()
        .ifPresent(
            unknown -> {
              pivots.replaceAll((unused, other) -> eliminate(other, reduced, unknown));
              pivots.put(unknown, reduced);
            });
  }

  boolean isDetermined() {
    return pivots.size() == unknowns;
  }

  /** An unknown's value, once all are determined; empty if it is a fraction. */
  Optional<BigInteger> wholeValue(int unknown) {
    BigInteger[] equation = requireNonNull(pivots.get(unknown));
    BigInteger[] division = equation[unknowns].divideAndRemainder(equation[unknown]);
    return division[1].signum() == 0 ? Optional.of(division[0]) : Optional.empty();
  }

  private static BigInteger[] eliminate(BigInteger[] equation, BigInteger[] pivot, int unknown) {
    if (equation[unknown].signum() == 0) {
      return equation;
    }
    BigInteger[] result = new BigInteger[equation.length];
    Arrays.setAll(
        result,
        i -> equation[i].multiply(pivot[unknown]).subtract(pivot[i].multiply(equation[unknown])));
    return result;
  }
}
