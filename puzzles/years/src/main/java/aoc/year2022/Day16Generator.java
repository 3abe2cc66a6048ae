package aoc.year2022;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * AA and up to fifteen valves with different flows, joined by corridors of one or two stuck valves.
 * They form a tree with a few more corridors, and none has over five tunnels. In most inputs the
 * strong valves lie far from AA.
 */
@AutoService(Generator.class)
public final class Day16Generator implements Generator {
  private static final int MOST_WORKING = 15;
  private static final int MOST_VALVES = 60;
  private static final int MOST_TUNNELS = 5;

  private record Valve(String name, int flow, List<String> tunnels) {
    void join(Valve other) {
      tunnels.add(other.name);
      other.tunnels.add(name);
    }
  }

  private final List<Valve> valves = new ArrayList<>();

  /** AA and the working valves, in the order in which they were added. */
  private final List<Valve> hubs = new ArrayList<>();

  private final Set<Set<String>> corridors = new HashSet<>();

  @Override
  public String generate(Choices choices) {
    Supplier<String> names = Names.unused(choices, Names.UPPER, 2, 2, "AA");
    int working = Math.min(MOST_WORKING, choices.side(2, MOST_WORKING));
    List<Integer> flows =
        choices.shuffled(IntStream.rangeClosed(3, 25).boxed().toList()).subList(0, working);
    if (choices.chance(0.7)) {
      Collections.sort(flows);
    }
    hubs.add(valve("AA", 0));
    choices.list(
        working,
        () -> {
          Valve parent =
              hubs.size() <= Math.min(MOST_TUNNELS, working / 3)
                  ? hubs.get(0)
                  : choices.pick(withRoom());
          Valve hub = valve(names.get(), flows.get(hubs.size() - 1));
          hubs.add(hub);
          return dig(choices, parent, hub, names);
        });
    choices.list(
        Math.min(10, choices.count(0, choices.between(7, 10))),
        () -> {
          List<Valve> free = withRoom();
          List<Valve> ends = choices.shuffled(free.subList(0, Math.max(2, free.size() * 2 / 3)));
          return valves.size() + 2 <= MOST_VALVES
              && ends.stream().skip(1).anyMatch(end -> dig(choices, ends.get(0), end, names));
        });
    return String.join("\n", choices.each(choices.shuffled(valves), valve -> line(choices, valve)));
  }

  private Valve valve(String name, int flow) {
    Valve valve = new Valve(name, flow, new ArrayList<>());
    valves.add(valve);
    return valve;
  }

  private List<Valve> withRoom() {
    return hubs.stream().filter(hub -> hub.tunnels().size() < MOST_TUNNELS).toList();
  }

  /** Joins two hubs by a corridor, unless they have one. */
  private boolean dig(Choices choices, Valve from, Valve to, Supplier<String> names) {
    if (!corridors.add(Set.of(from.name(), to.name()))) {
      return false;
    }
    Valve last = from;
    for (Valve stuck : choices.list(choices.between(1, 2), () -> valve(names.get(), 0))) {
      last.join(stuck);
      last = stuck;
    }
    last.join(to);
    return true;
  }

  private static String line(Choices choices, Valve valve) {
    return "Valve %s has flow rate=%s; %s %s"
        .formatted(
            valve.name(),
            valve.flow(),
            valve.tunnels().size() == 1 ? "tunnel leads to valve" : "tunnels lead to valves",
            String.join(", ", choices.shuffled(valve.tunnels())));
  }
}
