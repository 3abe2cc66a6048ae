package aoc.year2022;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.DeclinedException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The valves of day 16, by index. Those with a flow come first, so a set of them fits the low bits
 * of an int.
 *
 * @param flows the rate of each valve that has one
 * @param tunnels where each valve's tunnels lead
 */
record Volcano(int[] flows, List<List<Integer>> tunnels, int start) {
  private static final int MOST_WORKING_VALVES = 20;
  private static final Pattern VALVE =
      Pattern.compile(
          "Valve ([A-Z]+) has flow rate=(\\d{1,6}); tunnels? leads? to valves? ([A-Z, ]+)");

  private record Valve(Line name, int flow, List<Line> tunnels) {}

  static Volcano parse(Input input) {
    List<Valve> valves =
        input.trimmed().lines().stream()
            .map(Volcano::valve)
            .sorted(Comparator.comparingInt(Valve::flow).reversed())
            .toList();
    Map<String, Integer> indexes = new HashMap<>();
    for (Valve valve : valves) {
      if (indexes.put(valve.name().text(), indexes.size()) != null) {
        throw valve.name().error("two valves are named " + valve.name());
      }
    }
    List<List<Integer>> tunnels =
        valves.stream()
            .map(valve -> valve.tunnels().stream().map(name -> index(name, indexes)).toList())
            .toList();
    Integer start = indexes.get("AA");
    if (start == null) {
      throw new BadInputException("expected a valve named AA");
    }
    int[] flows = valves.stream().mapToInt(Valve::flow).filter(flow -> flow > 0).toArray();
    if (flows.length > MOST_WORKING_VALVES) {
      throw new DeclinedException(
          "it plans for at most " + MOST_WORKING_VALVES + " valves with a flow");
    }
    return new Volcano(flows, tunnels, start);
  }

  private static int index(Line name, Map<String, Integer> indexes) {
    Integer index = indexes.get(name.text());
    if (index == null) {
      throw name.expected("the name of a valve");
    }
    return index;
  }

  private static Valve valve(Line line) {
    Matcher match = VALVE.matcher(line);
    if (!match.matches()) {
      throw line.expected("the form \"Valve AA has flow rate=0; tunnels lead to valves BB, CC\"");
    }
    return new Valve(
        line.slice(match.start(1), match.end(1)),
        Integer.parseInt(match.group(2)),
        line.slice(match.start(3)).split(", "));
  }
}
