package aoc.internal.ships.life;

import aoc.internal.ships.life.Fate.Kind;
import aoc.ships.api.Shape;
import java.util.HashMap;
import java.util.Map;

/**
 * Names a pattern by running it. The first generation that repeats an earlier one, wherever it has
 * moved to, settles the matter exactly. A pattern that never repeats goes to {@link Growth}.
 */
public final class Classifier {
  private final Life life;
  private final int generations;
  private final long maxCellSteps;

  /** Gives up after so many generations, or when their populations add up to so much. */
  public Classifier(Life life, int generations, long maxCellSteps) {
    this.life = life;
    this.generations = generations;
    this.maxCellSteps = maxCellSteps;
  }

  /** The pattern's fate. */
  public Fate classify(Shape start) {
    Fate fate = untilRepeat(start);
    return fate.kind() == Kind.UNKNOWN
        ? new Growth(life, start, fate.shape(), fate.generation()).explain().orElse(fate)
        : fate;
  }

  /** Like {@link #classify}, but quicker: puffers and guns are left unknown. */
  public Fate untilRepeat(Shape start) {
    Map<Long, Integer> firstSeen = new HashMap<>();
    Shape shape = start;
    long cellSteps = 0;
    for (int now = 0; ; now++) {
      if (shape.population() == 0) {
        return new Fate(Kind.DIES, 0, 0, 0, now, shape);
      }
      Integer then = firstSeen.put(fingerprint(shape), now);
      if (then != null) {
        Shape earlier = life.after(start, then);
        if (earlier.atOrigin().equals(shape.atOrigin())) {
          return periodic(earlier, then, shape, now - then);
        }
      }
      cellSteps += shape.population();
      if (now == generations || cellSteps > maxCellSteps) {
        return new Fate(Kind.UNKNOWN, 0, 0, 0, now, shape);
      }
      shape = life.next(shape);
    }
  }

  private static Fate periodic(Shape first, int generation, Shape again, int period) {
    int dx = again.left() - first.left();
    int dy = again.top() - first.top();
    Kind resting = period == 1 ? Kind.STILL_LIFE : Kind.OSCILLATOR;
    return new Fate(
        dx == 0 && dy == 0 ? resting : Kind.SPACESHIP, period, dx, dy, generation, first);
  }

  /** A hash that a move leaves alone. */
  private static long fingerprint(Shape shape) {
    long hash = 1;
    int top = shape.top();
    for (int i = 0; i < shape.population(); i++) {
      long cell = (long) (shape.y(i) - top) << 32 | (shape.x(i) - shape.left());
      hash = (Long.rotateLeft(hash, 23) + cell) * 0x9E3779B97F4A7C15L;
    }
    return hash;
  }
}
