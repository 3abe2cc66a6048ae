package aoc.year2023;

import static java.util.stream.Collectors.joining;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Numbers;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Day 8: Haunted Wasteland.
 *
 * <p>Techniques: cycle detection, Chinese remainder theorem.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Which instruction belongs to step n?</i>
 *
 * <p>The one at n modulo their number. Keep the nodes in a map by name, and walk. Begin at the node
 * that the statement names, which need not be on the first line.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>At which steps is one ghost, taken alone, on an end?</i>
 *
 * <p>Print a few for each ghost. In real inputs they are just the multiples of the first, so all
 * ghosts meet at the least common multiple of their first arrivals. That is a gift of the inputs:
 * the rules alone do not promise it.
 *
 * <h2>The code</h2>
 *
 * <p>This does not rely on that gift. A ghost that starts the instructions on a node where it has
 * started them before is in a loop. So its arrivals are a few early ones, and then some remainders
 * by the loop's length. The Chinese remainder theorem combines those of all ghosts.
 */
@AutoService(Day.class)
public final class Day08 extends Day {
  private static final String NAME = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
  private static final int MOST_COMBINATIONS = 200_000;

  private record Network(String instructions, List<String> names, int[] left, int[] right) {}

  /**
   * When a ghost is on an end. From {@code loopStart} on, that repeats every {@code period} steps.
   */
  private record Schedule(BitSet arrivals, int loopStart, int period) {
    boolean arrivesAt(int step) {
      return arrivals.get(step < loopStart ? step : loopStart + (step - loopStart) % period);
    }
  }

  @Override
  public List<Example> examples() {
    // One ghost is on an end every second step, and the other every third.
    return List.of(
        Example.of(
                """
        LR

        AAA = (MID, AAA)
        MID = (AAA, ZZZ)
        ZZZ = (MID, AAA)
        QQA = (QQB, QQB)
        QQB = (QQC, QQC)
        QQC = (QQZ, QQZ)
        QQZ = (QQB, QQB)
        """)
            .part1(2)
            .part2(6));
  }

  @Override
  public Object part1(Input input) {
    return firstMeeting(parse(input), "AAA"::equals, "ZZZ"::equals);
  }

  @Override
  public Object part2(Input input) {
    return firstMeeting(parse(input), name -> name.endsWith("A"), name -> name.endsWith("Z"));
  }

  private static long firstMeeting(
      Network network, Predicate<String> isStart, Predicate<String> isEnd) {
    BitSet ends = new BitSet();
    nodes(network, isEnd).forEach(ends::set);
    Budget budget = new Budget(50_000_000, "the walks take too long to repeat");
    List<Schedule> ghosts =
        nodes(network, isStart).mapToObj(start -> schedule(network, start, ends, budget)).toList();
    Schedule latest =
        ghosts.stream()
            .max(Comparator.comparingInt(Schedule::loopStart))
            .orElseThrow(() -> new BadInputException("there is no node to start from"));
    OptionalInt early =
        latest.arrivals().stream()
            .filter(
                step ->
                    step < latest.loopStart()
                        && ghosts.stream().allMatch(ghost -> ghost.arrivesAt(step)))
            .findFirst();
    return early.isPresent() ? early.getAsInt() : meetingInLoops(ghosts, latest.loopStart());
  }

  private static long meetingInLoops(List<Schedule> ghosts, int earliest) {
    // The waits after the earliest step that suit the ghosts so far, modulo their common period.
    long[] waits = {0};
    long period = 1;
    for (Schedule ghost : ghosts) {
      long[] moduli = {period, ghost.period()};
      int[] arrivals =
          ghost.arrivals().stream().filter(step -> step >= ghost.loopStart()).toArray();
      if ((long) waits.length * arrivals.length > MOST_COMBINATIONS) {
        throw new DeclinedException("it needs ghosts that pass few ends in their loops");
      }
      waits =
          Arrays.stream(waits)
              .flatMap(
                  wait ->
                      Arrays.stream(arrivals)
                          .boxed()
                          .flatMapToLong(
                              step ->
                                  Numbers.withRemainders(new long[] {wait, step - earliest}, moduli)
                                      .stream()))
              .toArray();
      period = Numbers.lcm(period, ghost.period());
    }
    return Math.addExact(
        earliest,
        Arrays.stream(waits)
            .min()
            .orElseThrow(
                () ->
                    new BadInputException("no number of steps leads from every start to an end")));
  }

  private static Schedule schedule(Network network, int start, BitSet ends, Budget budget) {
    Map<Integer, Integer> startedAt = new HashMap<>();
    BitSet arrivals = new BitSet();
    String instructions = network.instructions();
    for (int node = start, step = 0; ; ) {
      Integer before = startedAt.putIfAbsent(node, step);
      if (before != null) {
        return new Schedule(arrivals, before, step - before);
      }
      budget.spend(instructions.length());
      for (int i = 0; i < instructions.length(); i++, step++) {
        if (ends.get(node)) {
          arrivals.set(step);
        }
        node = instructions.charAt(i) == 'L' ? network.left()[node] : network.right()[node];
      }
    }
  }

  private static IntStream nodes(Network network, Predicate<String> test) {
    return IntStream.range(0, network.names().size())
        .filter(node -> test.test(network.names().get(node)));
  }

  private static Network parse(Input input) {
    List<List<Line>> sections = input.trimmed().paragraphs(2);
    String instructions = sections.get(0).stream().map(line -> line.only("LR")).collect(joining());
    List<List<Line>> nodes =
        sections.get(1).stream().map(line -> line.fields("{} = ({}, {})")).toList();
    Map<String, Integer> indexes = new LinkedHashMap<>();
    for (List<Line> node : nodes) {
      if (indexes.put(node.get(0).only(NAME), indexes.size()) != null) {
        throw node.get(0).error("two nodes are named " + node.get(0));
      }
    }
    return new Network(
        instructions,
        List.copyOf(indexes.keySet()),
        nodes.stream().mapToInt(node -> index(node.get(1), indexes)).toArray(),
        nodes.stream().mapToInt(node -> index(node.get(2), indexes)).toArray());
  }

  private static int index(Line name, Map<String, Integer> indexes) {
    Integer index = indexes.get(name.text());
    if (index == null) {
      throw name.expected("the name of a node");
    }
    return index;
  }
}
