package aoc.internal.ships;

import aoc.internal.ships.life.Classifier;
import aoc.internal.ships.life.Fate;
import aoc.internal.ships.life.Life;
import aoc.internal.ships.life.Turn;
import aoc.ships.api.Rule;
import aoc.ships.api.Shape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A reported pattern, after the host has run it for itself.
 *
 * @param shape what to print: of a ship, the generation with the fewest cells
 * @param identity equal for the generations and mirror images of one ship
 */
record Specimen(Shape shape, Fate fate, Shape identity) {
  private static final Comparator<Shape> SMALLEST =
      Comparator.comparingInt(Shape::population).thenComparingInt(Shape::hashCode);

  static Specimen of(Shape pattern, Rule rule, int generations) {
    Life life = new Life(rule);
    Fate fate = new Classifier(life, generations, IdentifyCommand.MAX_CELL_STEPS).classify(pattern);
    if (fate.kind() != Fate.Kind.SPACESHIP) {
      return new Specimen(pattern.atOrigin(), fate, pattern.atOrigin());
    }
    List<Shape> phases = new ArrayList<>(List.of(fate.shape().atOrigin()));
    while (phases.size() < fate.period()) {
      phases.add(life.next(phases.get(phases.size() - 1)).atOrigin());
    }
    Shape smallest = phases.stream().min(SMALLEST).orElseThrow();
    for (int i = 0; i < fate.period(); i++) {
      phases.add((fate.dx() == fate.dy() ? Turn.TRANSPOSE : Turn.MIRROR).of(phases.get(i)));
    }
    return new Specimen(smallest, fate, phases.stream().min(SMALLEST).orElseThrow());
  }

  /** Such as {@code 2c/5 spaceship, period 5, 44 cells}. */
  @Override
  public String toString() {
    String speed = fate.velocity().map(velocity -> velocity + " ").orElse("");
    return speed + fate.kind() + ", period " + fate.period() + ", " + shape.population() + " cells";
  }
}
