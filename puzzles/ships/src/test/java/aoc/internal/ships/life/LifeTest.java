package aoc.internal.ships.life;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.internal.ships.Oracle;
import aoc.ships.api.Rule;
import aoc.ships.api.Shape;
import aoc.ships.api.Velocity;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LifeTest {
  @ParameterizedTest
  @ValueSource(strings = {"B3/S23", "B2/S0", "B36/S01347", "B345678/S012345678"})
  void agreesWithTheObviousSimulationOnSoups(String name) {
    Rule rule = Rule.parse(name);
    Random random = new Random(3);
    for (int cells = 1; cells < 200; cells += 9) {
      Shape.Builder builder = new Shape.Builder();
      for (int i = 0; i < cells; i++) {
        builder.add(random.nextInt(20) - 10, random.nextInt(20) - 10);
      }
      Shape soup = builder.build();
      assertThat(Oracle.cells(new Life(rule).after(soup, 6)))
          .isEqualTo(Oracle.after(Oracle.cells(soup), rule, 6));
    }
  }

  /** A lightweight spaceship, a block far behind it and a glider going another way. */
  @Test
  void salvagePicksAShipOfAHigherPeriodOutOfTheWreckage() {
    Shape wreck = Oracle.shape("b3o$o2bo$3bo$3bo$obo8$2o$2o6$bo$2bo$3o!");
    assertThat(new Salvage(Rule.LIFE, Velocity.parse("c/2")).examine(wreck))
        .singleElement()
        .satisfies(find -> Oracle.assertFlies(find.pattern(), Rule.LIFE, Velocity.parse("2c/4")));
  }
}
