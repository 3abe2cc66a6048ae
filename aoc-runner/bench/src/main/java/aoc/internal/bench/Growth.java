package aoc.internal.bench;

import static java.util.Objects.requireNonNull;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Part;
import aoc.api.Progress;
import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.run.Runner;
import aoc.internal.core.run.Task;
import aoc.internal.core.verdict.Attempt;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/**
 * Times engines on generated inputs, each twice the size of the last. If the time goes up fourfold
 * at each step, it grows as the square of the size, and the <em>exponent</em> is 2.
 */
public final class Growth {
  /** One engine's times on one part, by the inputs' measure, and why they end early, if they do. */
  public record Curve(Engine engine, Part part, SortedMap<Integer, Double> nanos, String end) {
    /** The slope on logarithmic axes, by least squares. Fixed costs distort the smaller inputs. */
    public OptionalDouble exponent() {
      List<Map.Entry<Integer, Double>> last =
          nanos.entrySet().stream().skip(Math.max(0, nanos.size() - FITTED)).toList();
      if (last.size() < 2) {
        return OptionalDouble.empty();
      }
      SimpleRegression line = new SimpleRegression();
      last.forEach(point -> line.addData(Math.log(point.getKey()), Math.log(point.getValue())));
      return OptionalDouble.of(line.getSlope());
    }
  }

  /** The exponent is fitted to this many of the largest inputs. */
  static final int FITTED = 4;

  private static final double SMALLEST = 1.0 / 32;
  private static final double LARGEST = 32;
  private static final long SEED = 1;
  private static final Duration REPEAT = Duration.ofMillis(200);

  /** An engine that takes longer than this gets no larger input. */
  private static final Duration SLOW = Duration.ofSeconds(1);

  private static final Duration LIMIT = Duration.ofSeconds(15);

  /** An input counts as larger than the last if it is at least this many times as long. */
  private static final double STEP = 1.2;

  private final Runner runner;
  private final Optional<Engine> bundled;
  private final SortedMap<Integer, Input> inputs = new TreeMap<>();
  private final Map<String, Optional<String>> rightAnswers = new HashMap<>();
  private final boolean byLength;

  /**
   * Generates the inputs.
   *
   * @throws BadInputException if they all have one size
   */
  public Growth(Runner runner, PuzzleId puzzle) {
    this.runner = runner;
    bundled =
        runner.engines().stream()
            .filter(engine -> !engine.isYours() && engine.puzzle().equals(puzzle))
            .findFirst();
    SortedMap<Integer, Input> byPercent = new TreeMap<>();
    for (double size = SMALLEST; size <= LARGEST; size *= 2) {
      Input input = runner.generators().input(puzzle, SEED, size);
      if (inputs.isEmpty() || input.text().length() >= STEP * inputs.lastKey()) {
        inputs.put(input.text().length(), input);
      }
      if (byPercent.values().stream().noneMatch(earlier -> isSame(earlier, input))) {
        byPercent.put((int) Math.round(100 * size), input);
      }
    }
    // Where an input is one number, it is the number that grows, and not the text.
    byLength = inputs.lastKey() > 4 * inputs.firstKey();
    if (!byLength) {
      inputs.clear();
      inputs.putAll(byPercent);
    }
    if (inputs.size() < 2) {
      throw new BadInputException("all inputs of " + puzzle + " have one size, so nothing grows");
    }
  }

  /** What the inputs are measured in. */
  public String unit() {
    return byLength ? "characters" : "% of real size";
  }

  /**
   * Times an engine on ever larger inputs, until it is slow or has no right answer. Inputs that are
   * too small for it are passed over.
   */
  public Curve measure(Engine engine, Part part, Progress progress) {
    SortedMap<Integer, Double> nanos = new TreeMap<>();
    String end = "";
    for (Map.Entry<Integer, Input> each : inputs.entrySet()) {
      String where = each.getKey() + " " + unit();
      progress.status(part + " " + engine.name() + ", " + where);
      Attempt attempt =
          runner.attemptIfItFits(
              new Task(engine, part, each.getValue(), Optional.of(LIMIT), REPEAT));
      Optional<String> fault = fault(engine, part, each.getKey(), attempt);
      end = fault.map(why -> "at " + where + ": " + why).orElse("");
      if (fault.isEmpty()) {
        nanos.put(each.getKey(), (double) Math.max(1, attempt.nanos()));
      }
      if (attempt.nanos() > SLOW.toNanos() || (fault.isPresent() && !nanos.isEmpty())) {
        break;
      }
    }
    return new Curve(engine, part, nanos, end);
  }

  /** The time of a wrong answer is of no interest. */
  private Optional<String> fault(Engine engine, Part part, int measure, Attempt attempt) {
    if (attempt.answer().isEmpty()) {
      return Optional.of(attempt.text());
    }
    Input input = requireNonNull(inputs.get(measure));
    return rightAnswers
        .computeIfAbsent(
            part + " " + measure,
            key ->
                bundled.flatMap(
                    reference ->
                        reference.equals(engine)
                            ? attempt.answer()
                            : runner
                                .attempt(new Task(reference, part, input, Optional.of(LIMIT)))
                                .answer()))
        .filter(right -> !right.equals(attempt.text()))
        .map(right -> "its answer differs from the bundled solver's");
  }

  private static boolean isSame(Input one, Input other) {
    return one.text().equals(other.text()) && one.parameters().equals(other.parameters());
  }
}
