package aoc.year2023;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * Day 25: Snowverload.
 *
 * <p>Three wires can part two components exactly if no four paths join them that share no wire
 * (Menger's theorem). So grow a group from one component, and take in each other one that has four
 * such paths to the group. The group is soon so large that the paths are short. Then grow a second
 * group from a component that was left out.
 *
 * <p>The cut is the only one exactly if the two groups hold everything, which is checked. Nothing
 * is random.
 */
@AutoService(Day.class)
public final class Day25 extends Day {
  private static final int CUT = 3;
  private static final String LETTERS = "abcdefghijklmnopqrstuvwxyz";

  @Override
  public List<Example> examples() {
    // Five components that are all wired to each other, six more likewise, and three wires between.
    return List.of(
        Example.of(
                """
        aaa: bbb ccc ddd eee ppp
        bbb: ccc ddd eee qqq
        ccc: ddd eee rrr
        ddd: eee
        ppp: qqq rrr sss ttt uuu
        qqq: rrr sss ttt uuu
        rrr: sss ttt uuu
        sss: ttt uuu
        ttt: uuu
        """)
            .part1(5 * 6));
  }

  @Override
  public Object part1(Input input) {
    Diagram diagram = parse(input);
    BitSet first = diagram.groupOf(0, new BitSet());
    int outsider = first.nextClearBit(0);
    if (outsider >= diagram.components) {
      throw new BadInputException("no three wires divide the components");
    }
    BitSet second = diagram.groupOf(outsider, first);
    if (first.cardinality() + second.cardinality() < diagram.components) {
      throw new BadInputException(
          "three or fewer wires can divide the components in more than one way");
    }
    long between =
        IntStream.range(0, diagram.ends.length)
            .filter(wire -> first.get(diagram.ends[wire]) && second.get(diagram.ends[wire ^ 1]))
            .count();
    if (between != CUT) {
      throw new BadInputException(
          "expected three wires between the two groups, but found " + between);
    }
    return (long) first.cardinality() * second.cardinality();
  }

  private static Diagram parse(Input input) {
    Map<String, Integer> indexes = new HashMap<>();
    ToIntFunction<Line> index =
        name -> indexes.computeIfAbsent(name.only(LETTERS), unused -> indexes.size());
    Set<Point> known = new HashSet<>();
    IntStream.Builder ends = IntStream.builder();
    for (Line line : input.trimmed().lines()) {
      List<Line> fields = line.fields("{}: {}");
      int from = index.applyAsInt(fields.get(0));
      for (Line name : fields.get(1).words()) {
        int to = index.applyAsInt(name);
        if (known.add(new Point(Math.min(from, to), Math.max(from, to)))) {
          ends.add(from).add(to);
        }
      }
    }
    if (indexes.isEmpty()) {
      throw new BadInputException("expected components, but found nothing");
    }
    return new Diagram(indexes.size(), ends.build().toArray());
  }

  /** Each wire is listed once for each direction, so that {@code wire ^ 1} is its reverse. */
  private static final class Diagram {
    private final Budget budget = new Budget(200_000_000, "the diagram is too large to cut");
    private final int components;

    /** The component that each wire leads to. */
    private final int[] ends;

    private final int[][] wiresFrom;

    /** 1 where a path runs along a wire, and -1 where one runs against it. */
    private final byte[] flow;

    /** The latest search to reach each component, and the wire by which it came. */
    private final int[] reachedIn;

    private final int[] reachedBy;
    private final int[] queue;
    private int search;

    Diagram(int components, int[] ends) {
      this.components = components;
      this.ends = ends;
      int[] degree = new int[components];
      for (int end : ends) {
        degree[end]++;
      }
      wiresFrom = Arrays.stream(degree).mapToObj(int[]::new).toArray(int[][]::new);
      for (int wire = 0; wire < ends.length; wire++) {
        wiresFrom[ends[wire ^ 1]][--degree[ends[wire ^ 1]]] = wire;
      }
      flow = new byte[ends.length];
      reachedIn = new int[components];
      reachedBy = new int[components];
      queue = new int[components];
    }

    /**
     * The components that no three wires part from a founder, given some that are known to be
     * parted.
     */
    BitSet groupOf(int founder, BitSet strangers) {
      BitSet group = new BitSet();
      group.set(founder);
      BitSet parted = (BitSet) strangers.clone();
      for (int component = founder + 1; component < components; component++) {
        if (parted.get(component)) {
          continue;
        }
        budget.spend(flow.length / 32);
        Arrays.fill(flow, (byte) 0);
        int paths = 0;
        while (paths <= CUT && addPath(component, group)) {
          paths++;
        }
        if (paths > CUT) {
          group.set(component);
        } else {
          // The search that failed has reached just what lies beyond a cut.
          IntStream.range(0, components)
              .filter(other -> reachedIn[other] == search)
              .forEach(parted::set);
        }
      }
      return group;
    }

    /** Finds one more path to the group. It may run against an earlier one, which reroutes both. */
    private boolean addPath(int source, BitSet group) {
      reachedIn[source] = ++search;
      queue[0] = source;
      for (int head = 0, tail = 1; head < tail; head++) {
        budget.spend(wiresFrom[queue[head]].length);
        for (int wire : wiresFrom[queue[head]]) {
          int next = ends[wire];
          if (flow[wire] < 1 && reachedIn[next] != search) {
            reachedIn[next] = search;
            reachedBy[next] = wire;
            queue[tail++] = next;
            if (group.get(next)) {
              usePath(source, next);
              return true;
            }
          }
        }
      }
      return false;
    }

    private void usePath(int source, int target) {
      for (int at = target; at != source; at = ends[reachedBy[at] ^ 1]) {
        flow[reachedBy[at]]++;
        flow[reachedBy[at] ^ 1]--;
      }
    }
  }
}
