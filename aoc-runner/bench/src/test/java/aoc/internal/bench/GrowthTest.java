package aoc.internal.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.Origin;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class GrowthTest {
  @Test
  void theExponentIgnoresTheFixedCostOfSmallInputs() {
    assertThat(exponent(Map.of(1, 90.0, 2, 90.0, 10, 1e2, 20, 4e2, 40, 16e2, 80, 64e2)))
        .hasValueCloseTo(2.0, within(1e-9));
  }

  @Test
  void oneTimeGivesNoExponent() {
    assertThat(exponent(Map.of(1, 90.0))).isEmpty();
  }

  private static OptionalDouble exponent(Map<Integer, Double> nanos) {
    Engine engine =
        new Engine(new PuzzleId(2026, 1), "e", "p", Origin.PLUGIN, 0, true, List.of(), List.of());
    return new Growth.Curve(engine, Part.ONE, new TreeMap<>(nanos), "").exponent();
  }
}
