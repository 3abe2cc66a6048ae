package aoc.internal.ships.life;

import aoc.internal.ships.life.Fate.Kind;
import aoc.ships.api.Rule;
import aoc.ships.api.Shape;
import aoc.ships.api.Velocity;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Runs partial ships to see what is left of them.
 *
 * <p>Most burn away from the back. But now and then the front flies on, with a tail of a higher
 * period or a trail of debris, which no search at its own period could have found. Thread-safe.
 */
public final class Salvage {
  /** How far a front must fly, beyond twice its own length, to be looked at. */
  private static final int FLIGHT = 64;

  private static final int MAX_GENERATIONS = 2000;
  private static final int MAX_POPULATION = 4000;
  private static final int LONGEST_TAIL_PERIOD = 256;
  private static final int MAX_REMEMBERED = 10_000;

  /** Cells this close belong to one object: 2 would do for one generation, but ships breathe. */
  private static final int OBJECT_GAP = 4;

  private final Life life;
  private final Velocity velocity;
  private final Classifier briefly;
  private final Classifier atLength;
  private final Set<Shape> examined = ConcurrentHashMap.newKeySet();

  /** A pattern, and what it turns out to be. */
  public record Find(Shape pattern, Fate fate) {}

  public Salvage(Rule rule, Velocity velocity) {
    this.life = new Life(rule);
    this.velocity = velocity;
    briefly = new Classifier(life, LONGEST_TAIL_PERIOD, 100L * MAX_POPULATION);
    atLength = new Classifier(life, MAX_GENERATIONS, 1000L * MAX_POPULATION);
  }

  /** The ships and puffers at the velocity's pace that come of a partial, unless seen before. */
  public List<Find> examine(Shape partial) {
    int distance = 2 * partial.height() + FLIGHT;
    int periods = Math.min(distance / velocity.up(), MAX_GENERATIONS / velocity.period()) + 1;
    Shape shape = partial;
    int place = partial.top();
    for (int i = 0; i < periods; i++) {
      shape = life.after(shape, velocity.period());
      place -= velocity.up();
      boolean fellBehind = shape.top() > place + partial.height() + OBJECT_GAP;
      if (fellBehind || shape.population() == 0 || shape.population() > MAX_POPULATION) {
        return List.of();
      }
    }
    Shape late = shape;
    int halfway = (place + partial.top()) / 2;
    Shape front = late.select(i -> late.y(i) < halfway);
    if (examined.size() > MAX_REMEMBERED) {
      examined.clear();
    }
    List<Find> finds = new ArrayList<>();
    boolean unexplained = false;
    for (Shape object : objects(front)) {
      if (examined.add(object.atOrigin())) {
        Fate fate = briefly.untilRepeat(object);
        if (isShipAtPace(fate)) {
          finds.add(new Find(fate.shape(), fate));
        } else {
          unexplained = true;
        }
      }
    }
    if (unexplained) {
      Fate fate = atLength.classify(partial);
      if (fate.keepsPaceWith(velocity)) {
        finds.add(new Find(fate.kind() == Kind.PUFFER ? partial : fate.shape(), fate));
      }
    }
    return finds;
  }

  private boolean isShipAtPace(Fate fate) {
    return fate.kind() == Kind.SPACESHIP && fate.keepsPaceWith(velocity);
  }

  private static List<Shape> objects(Shape shape) {
    List<Shape> objects = new ArrayList<>();
    BitSet taken = new BitSet();
    int[] queue = new int[shape.population()];
    for (int seed = 0; seed < queue.length; seed = taken.nextClearBit(seed)) {
      Shape.Builder object = new Shape.Builder();
      taken.set(seed);
      queue[0] = seed;
      for (int head = 0, tail = 1; head < tail; head++) {
        int x = shape.x(queue[head]);
        int y = shape.y(queue[head]);
        object.add(x, y);
        for (int i = taken.nextClearBit(seed);
            i < queue.length && shape.y(i) <= y + OBJECT_GAP;
            i = taken.nextClearBit(i + 1)) {
          if (Math.abs(shape.x(i) - x) <= OBJECT_GAP && shape.y(i) >= y - OBJECT_GAP) {
            taken.set(i);
            queue[tail++] = i;
          }
        }
      }
      objects.add(object.build());
    }
    return objects;
  }
}
