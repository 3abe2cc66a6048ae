package aoc.internal.life.explore;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.api.BadInputException;
import aoc.day17.api.Job;
import aoc.day17.api.Rule;
import aoc.internal.life.explore.NumberList.Run;
import aoc.internal.life.jobs.SeedFile;
import java.net.URLDecoder;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The parameters of a request. Each is read with its bounds, and refused outside them. */
final class Query {
  static final int MAX_DIMENSIONS = 100;
  static final int MAX_CYCLES = 8;

  private final Map<String, String> values = new HashMap<>();

  /** Takes the raw query of a URI, whose escapes are therefore well formed. */
  Query(String raw) {
    for (String pair : raw.split("&", -1)) {
      String[] parts = pair.split("=", 2);
      values.put(parts[0], parts.length < 2 ? "" : URLDecoder.decode(parts[1], UTF_8));
    }
  }

  String text(String name) {
    return values.getOrDefault(name, "");
  }

  /** The seed and the rule, after {@code t} cycles in 2 dimensions. */
  Job job() {
    return Job.of(Seeds.decode(text("seed")), 2, (int) number("t", 0, MAX_CYCLES)).withRule(rule());
  }

  Rule rule() {
    return SeedFile.rule(text("rule"));
  }

  int dimensions(int min, int max) {
    return (int) number("d", min, max);
  }

  long number(String name, long min, long max) {
    return parse(name, text(name), min, max);
  }

  /**
   * A {@link NumberList} of at most {@code longest} numbers, which the user knows as {@code label}.
   */
  int[] numbers(String name, String label, int longest, int min, int max) {
    List<Run> runs = NumberList.runs(text(name));
    long count = runs.stream().mapToLong(Run::length).sum();
    if (count > longest) {
      throw new BadInputException(
          "%s has %d numbers, and the limit is %d".formatted(label, count, longest));
    }
    return runs.stream()
        .flatMap(run -> Collections.nCopies(run.length(), run.number()).stream())
        .mapToInt(item -> (int) parse("each number in " + label, item, min, max))
        .toArray();
  }

  /** A position in exactly so many dimensions. */
  int[] cell(int dimensions) {
    int reach = Seeds.MAX_SIDE + MAX_CYCLES;
    int[] cell = numbers("cell", "the cell", dimensions, -reach, reach);
    if (cell.length < dimensions) {
      throw new BadInputException("the cell needs " + dimensions + " coordinates");
    }
    return cell;
  }

  private static long parse(String what, String text, long min, long max) {
    if (!text.matches("-?[0-9]{1,18}")
        || Long.parseLong(text) < min
        || Long.parseLong(text) > max) {
      throw new BadInputException(
          "%s must be a whole number from %d to %d, not '%s'".formatted(what, min, max, text));
    }
    return Long.parseLong(text);
  }
}
