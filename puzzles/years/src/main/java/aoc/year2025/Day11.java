package aoc.year2025;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Day 11: Reactor.
 *
 * <p>Techniques: dynamic programming, graphs.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>If you knew the number of paths from each of a device's outputs, what would its own be?</i>
 *
 * <p>It would be their sum, and the final device has exactly one. That is a recursive function,
 * which ends because the real networks have no loops.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>When two paths reach the same device, what decides whether they can go on in the same
 * ways?</i>
 *
 * <p>Only how many of the two required devices each has passed, given that there are no loops.
 * Count the paths recursively for a device and that number, and remember each result, as there are
 * far too many paths to walk. The counts need 64 bits.
 *
 * <h2>The code</h2>
 *
 * <p>A loop would make the paths endless, and is refused.
 */
@AutoService(Day.class)
public final class Day11 extends Day {
  private static final String END = "out";
  private static final long COUNTING = -1;

  private record Situation(String device, int visitsDue) {}

  private final Map<String, List<Line>> outputs = new HashMap<>();
  private final Map<Situation, Long> counted = new HashMap<>();

  @Override
  public List<Example> examples() {
    // From you: out, dac-out and fft-dac-out. From svr, only the ways by fft pass both.
    return List.of(
        Example.of("svr: you fft\nyou: out dac fft\nfft: dac\ndac: out\n").part1(3).part2(2));
  }

  @Override
  public Object part1(Input input) {
    return pathsFrom(input, "you", Set.of());
  }

  @Override
  public Object part2(Input input) {
    return pathsFrom(input, "svr", Set.of("dac", "fft"));
  }

  private long pathsFrom(Input input, String start, Set<String> required) {
    for (Line line : input.trimmed().lines()) {
      List<Line> fields = line.fields("{}: {}");
      List<Line> targets = fields.get(1).split(" ");
      targets.forEach(Day11::name);
      if (outputs.put(name(fields.get(0)), targets) != null) {
        throw line.error("this device is listed twice");
      }
    }
    if (!outputs.containsKey(start)) {
      throw new BadInputException("expected a device named " + start);
    }
    return paths(start, required, required.size());
  }

  private long paths(String device, Set<String> required, int visitsDue) {
    if (device.equals(END)) {
      return visitsDue == 0 ? 1 : 0;
    }
    Situation now = new Situation(device, visitsDue);
    Long known = counted.putIfAbsent(now, COUNTING);
    if (known != null) {
      if (known == COUNTING) {
        throw new BadInputException("the devices form a loop through " + device);
      }
      return known;
    }
    long paths = 0;
    for (Line next : outputs.getOrDefault(device, List.of())) {
      if (!next.text().equals(END) && !outputs.containsKey(next.text())) {
        throw next.error("the device " + next + " is not listed");
      }
      paths =
          Math.addExact(
              paths,
              paths(
                  next.text(),
                  required,
                  Math.max(0, visitsDue - (required.contains(device) ? 1 : 0))));
    }
    counted.put(now, paths);
    return paths;
  }

  private static String name(Line device) {
    if (device.only("abcdefghijklmnopqrstuvwxyz").length() != 3) {
      throw device.expected("a name of three letters");
    }
    return device.text();
  }
}
