package aoc.year2019;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.Search;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Day 6: Universal Orbit Map.
 *
 * <p>Techniques: trees, breadth-first search.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How many objects does each object orbit directly?</i>
 *
 * <p>It orbits just one, so a map from each object to its centre holds everything. An object's
 * orbits, direct and indirect, are the steps from it to COM. The lines come in no order, so read
 * them all before you count.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Where do your way to COM and Santa's way first meet?</i>
 *
 * <p>The shortest route goes inwards to that object and out again. List the centres along both
 * ways, and count those that are on one list only. You travel between the objects that you two
 * orbit, so YOU and SAN themselves do not count.
 *
 * <h2>The code</h2>
 *
 * <p>Both parts are distances in the tree of orbits, which a breadth-first search gives.
 */
@AutoService(Day.class)
public final class Day06 extends Day {
  private static final String NAME = Require.CAPITALS + Require.LETTERS + "0123456789";
  private static final String ROOT = "COM";

  private record Orbits(Map<String, String> centres, Map<String, List<String>> links) {
    Search<String> from(String start) {
      return Search.breadthFirst(List.of(start), object -> links.getOrDefault(object, List.of()));
    }

    String centreOf(String object) {
      String centre = centres.get(object);
      if (centre == null) {
        throw new BadInputException(object + " orbits nothing");
      }
      return centre;
    }
  }

  private final Function<Input, Orbits> orbitMap = shared(Day06::parse);

  @Override
  public List<Example> examples() {
    // The depths are 1, 2, 2, 3, 3 and 4. From P the way is Q, R, S.
    return List.of(Example.of("COM)Q\nQ)P\nQ)R\nR)S\nP)YOU\nS)SAN\n").part1(15).part2(3));
  }

  @Override
  public Object part1(Input input) {
    Orbits orbits = orbitMap.apply(input);
    Map<String, Long> depths = orbits.from(ROOT).costs();
    if (depths.size() != orbits.links().size()) {
      throw new BadInputException("not every object is connected to " + ROOT);
    }
    return depths.values().stream().mapToLong(Long::longValue).sum();
  }

  @Override
  public Object part2(Input input) {
    Orbits orbits = orbitMap.apply(input);
    return orbits
        .from(orbits.centreOf("YOU"))
        .costTo(orbits.centreOf("SAN")::equals)
        .orElseThrow(() -> new BadInputException("no transfers lead from YOU to SAN"));
  }

  private static Orbits parse(Input input) {
    Orbits orbits = new Orbits(new HashMap<>(), new HashMap<>());
    orbits.links().put(ROOT, new ArrayList<>());
    for (Line line : Require.lines(input)) {
      List<Line> names = line.fields("{}){}");
      String centre = names.get(0).only(NAME);
      String satellite = names.get(1).only(NAME);
      if (satellite.equals(ROOT) || orbits.centres().put(satellite, centre) != null) {
        throw names.get(1).expected("an object that has no orbit yet, other than " + ROOT);
      }
      orbits.links().computeIfAbsent(centre, name -> new ArrayList<>()).add(satellite);
      orbits.links().computeIfAbsent(satellite, name -> new ArrayList<>()).add(centre);
    }
    return orbits;
  }
}
