package aoc.year2017;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point3;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Particles, each aimed to be at some place at some tick. About half come first, in groups that
 * share the place and the tick, and so collide. Of the rest, some are aimed at where another would
 * have been if it had not been destroyed. No two start in one place.
 *
 * <p>A few <em>contenders</em> share the least acceleration, and each drifts away at another rate,
 * which settles part 1. That rate is not the speed: a velocity against the acceleration lowers it.
 *
 * <p>Real collisions all happen in ticks 10 to 39, so only other sizes have earlier and later ones.
 */
@AutoService(Generator.class)
public final class Day20Generator implements Generator {
  private static final int REAL_COUNT = 1000;
  private static final int MOST_PARTICLES = 5000;
  private static final int FIRST_REAL_TICK = 10;
  private static final int LAST_REAL_TICK = 39;
  private static final int LAST_TICK = 300;
  private static final int STRONGEST_PULL = 33;

  private record Aim(Point3 place, int tick) {}

  private record Particle(Point3 position, Point3 velocity, Point3 acceleration) {
    Point3 at(int tick) {
      return position.plus(velocity.times(tick)).plus(acceleration.times(tick * (tick + 1L) / 2));
    }

    /** What the velocity adds to the distance in each tick, in the long run. */
    long drift() {
      return drift(velocity.x(), acceleration.x())
          + drift(velocity.y(), acceleration.y())
          + drift(velocity.z(), acceleration.z());
    }

    private static long drift(long velocity, long acceleration) {
      return acceleration == 0 ? Math.abs(velocity) : Long.signum(acceleration) * velocity;
    }

    String line() {
      return "p=%s, v=%s, a=%s"
          .formatted(written(position), written(velocity), written(acceleration));
    }

    private static String written(Point3 vector) {
      return "<%s,%s,%s>".formatted(vector.x(), vector.y(), vector.z());
    }
  }

  private final List<Particle> swarm = new ArrayList<>();
  private final List<Aim> aims = new ArrayList<>();
  private int firstTick = FIRST_REAL_TICK;
  private int lastTick = LAST_REAL_TICK;
  private int leastPull;

  @Override
  public String generate(Choices choices) {
    int count = Math.min(MOST_PARTICLES, choices.count(3, REAL_COUNT));
    if (count != REAL_COUNT) {
      firstTick = 1;
      lastTick = choices.chance(0.5) ? LAST_TICK : LAST_REAL_TICK;
    }
    leastPull = choices.pick(List.of(1, 2, 1, 2, 3, 0));
    int colliding = count * choices.between(35, 60) / 100;
    while (swarm.size() < colliding) {
      Aim aim = aim(choices, 50);
      int size = Math.min(count - swarm.size(), choices.between(2, 10));
      choices.list(size, () -> add(choices, aim));
    }
    double ghosts = choices.rate(0.01);
    choices.list(
        count - swarm.size(),
        () ->
            add(
                choices,
                !swarm.isEmpty() && choices.chance(ghosts) ? ghost(choices) : aim(choices, 1000)));
    addContenders(choices);
    choices.assume(swarm.stream().map(Particle::position).distinct().count() == swarm.size());
    return Layouts.joined("\n", swarm.stream().map(Particle::line).toList());
  }

  private boolean add(Choices choices, Aim aim) {
    aims.add(aim);
    return swarm.add(aimed(choices, aim, strongPull(choices)));
  }

  /** Where one of the first particles would be just after its collision. */
  private Aim ghost(Choices choices) {
    int other = choices.between(0, swarm.size() / 3);
    int tick = Math.min(lastTick, aims.get(other).tick() + choices.between(1, 3));
    return new Aim(swarm.get(other).at(tick), tick);
  }

  /** Each takes the place and the aim of any other particle, so it may collide too. */
  private void addContenders(Choices choices) {
    Set<Long> drifts = new HashSet<>();
    choices.list(
        choices.between(1, 8),
        () -> {
          int index = choices.between(0, swarm.size() - 1);
          Particle contender =
              choices.until(
                  () -> aimed(choices, aims.get(index), weakPull(choices)),
                  made -> drifts.add(made.drift()));
          return swarm.set(index, contender);
        });
  }

  private Aim aim(Choices choices, int reach) {
    return new Aim(vector(choices, reach), choices.between(firstTick, lastTick));
  }

  /** It sets out against its acceleration, which keeps its start from being very far away. */
  private static Particle aimed(Choices choices, Aim aim, Point3 pull) {
    Point3 velocity = vector(choices, 100).minus(pull.times(aim.tick() / 3));
    Point3 travelled = new Particle(Point3.ORIGIN, velocity, pull).at(aim.tick());
    return new Particle(aim.place().minus(travelled), velocity, pull);
  }

  private Point3 strongPull(Choices choices) {
    return choices.until(
        () -> vector(choices, choices.between(5, STRONGEST_PULL)),
        pull -> pull.distance(Point3.ORIGIN) > leastPull);
  }

  private Point3 weakPull(Choices choices) {
    int x = choices.between(-leastPull, leastPull);
    int rest = leastPull - Math.abs(x);
    int y = choices.between(-rest, rest);
    int z = (rest - Math.abs(y)) * (choices.chance(0.5) ? -1 : 1);
    List<Integer> axes = choices.shuffled(List.of(x, y, z));
    return new Point3(axes.get(0), axes.get(1), axes.get(2));
  }

  private static Point3 vector(Choices choices, int reach) {
    return new Point3(
        choices.between(-reach, reach),
        choices.between(-reach, reach),
        choices.between(-reach, reach));
  }
}
