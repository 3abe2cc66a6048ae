package aoc.internal.ships.sat;

import aoc.internal.sat.Backend;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/**
 * Learns which solver is quickest for each class of task. It tries each once, then takes the one
 * with the least mean time, but picks at random one time in eight. The mean decays, since tasks
 * change as a search goes on. Thread-safe.
 */
final class Bandit {
  private static final int EXPLORE_ONE_IN = 8;
  private static final double WEIGHT_OF_NEWEST = 0.125;

  private final List<Backend> solvers;
  private final Random random = new Random(0);
  private final Map<Integer, Map<Backend, Double>> meanNanos = new HashMap<>();
  private final Map<String, Integer> tasksGiven = new TreeMap<>();

  Bandit(List<Backend> solvers) {
    this.solvers = new ArrayList<>(solvers);
  }

  synchronized Backend choose(int sizeClass) {
    Map<Backend, Double> means = meanNanos.getOrDefault(sizeClass, Map.of());
    Backend choice =
        random.nextInt(EXPLORE_ONE_IN) == 0
            ? solvers.get(random.nextInt(solvers.size()))
            : solvers.stream()
                .min(Comparator.comparingDouble(solver -> means.getOrDefault(solver, 0.0)))
                .orElseThrow();
    tasksGiven.merge(choice.name(), 1, Integer::sum);
    return choice;
  }

  synchronized void learn(int sizeClass, Backend solver, double nanos) {
    meanNanos
        .computeIfAbsent(sizeClass, key -> new HashMap<>())
        .merge(solver, nanos, (mean, newest) -> mean + WEIGHT_OF_NEWEST * (newest - mean));
  }

  /** Stops using a broken solver, falling back on the built-in one; false if it was done before. */
  synchronized boolean retire(Backend solver) {
    boolean used = solvers.remove(solver);
    if (solvers.isEmpty()) {
      solvers.add(Backend.SAT4J);
    }
    return used;
  }

  /** The tasks given to each solver, as {@code cadical 3, sat4j 40}. */
  @Override
  public synchronized String toString() {
    List<String> shares = new ArrayList<>();
    tasksGiven.forEach((name, tasks) -> shares.add(name + " " + tasks));
    return String.join(", ", shares);
  }
}
