package aoc.year2017;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.UnionFind;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Day 12: Digital Plumber.
 *
 * <p>Techniques: graphs, union-find.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How do you follow the pipes without going round in circles?</i>
 *
 * <p>Keep a set of the programs that you have reached, and a list of those whose pipes you have yet
 * to follow. Start with program 0, and add a neighbour to both only if it is new. The answer is the
 * size of the set.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What do you know about a program that your search did not reach?</i>
 *
 * <p>It is in another group. Go through all the programs, and whenever one has not been reached,
 * count a group and search from it, with the same set.
 *
 * <h2>The code</h2>
 *
 * <p>Each pipe joins the groups of its two programs, which is what a {@link UnionFind} keeps track
 * of.
 */
@AutoService(Day.class)
public final class Day12 extends Day {

  /** The programs are numbered in the order of their lines. */
  private record Village(Map<Integer, Integer> numbers, UnionFind groups) {}

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of("0 <-> 3\n1 <-> 4\n2 <-> 3\n3 <-> 0, 2\n4 <-> 1\n").part1(3).part2(2));
  }

  @Override
  public Object part1(Input input) {
    Village village = parse(input);
    Integer zero = village.numbers().get(0);
    if (zero == null) {
      throw new BadInputException("there is no program 0");
    }
    return village.groups().size(zero);
  }

  @Override
  public Object part2(Input input) {
    return parse(input).groups().groups();
  }

  private static Village parse(Input input) {
    Map<Integer, Integer> numbers = new HashMap<>();
    List<Line> pipes = new ArrayList<>();
    for (Line line : Require.lines(input)) {
      List<Line> fields = line.fields("{} <-> {}");
      if (numbers.put(fields.get(0).toInt(), pipes.size()) != null) {
        throw fields.get(0).expected("a new program");
      }
      pipes.add(fields.get(1));
    }
    UnionFind groups = new UnionFind(pipes.size());
    for (int i = 0; i < pipes.size(); i++) {
      for (Line id : pipes.get(i).split(", ")) {
        Integer other = numbers.get(id.toInt());
        if (other == null) {
          throw id.expected("a listed program");
        }
        groups.union(i, other);
      }
    }
    return new Village(numbers, groups);
  }
}
