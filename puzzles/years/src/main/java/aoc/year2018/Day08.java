package aoc.year2018;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntSupplier;

/**
 * Day 8: Memory Maneuver.
 *
 * <p>Techniques: recursion, trees.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Can you know where a node ends without reading its children?</i>
 *
 * <p>You cannot, so write a function that reads one node from a shared position in the numbers. It
 * takes the two counts, calls itself once for each child, and then takes the metadata. It returns
 * the sum of its own entries and its children's sums.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What must a node know about its children by the time it reaches its metadata?</i>
 *
 * <p>It needs only their values, in a list, so let the recursive reader return a node's value. The
 * entries count children from 1: an entry of 0, or one beyond the list, adds nothing, and a
 * repeated entry adds again.
 *
 * <h2>The code</h2>
 *
 * <p>One pass gives both numbers for each node, so the tree itself is never kept.
 */
@AutoService(Day.class)
public final class Day08 extends Day {
  private static final int DEEPEST = 2000;

  private record Node(long metadata, long value) {}

  private final Function<Input, Node> root = shared(Day08::root);

  @Override
  public List<Example> examples() {
    // The root has leaves worth 9 and 6, and refers to the second, the second and a missing one.
    return List.of(Example.of("2 3 0 2 4 5 0 1 6 2 2 7\n").part1(26).part2(12));
  }

  @Override
  public Object part1(Input input) {
    return root.apply(input).metadata();
  }

  @Override
  public Object part2(Input input) {
    return root.apply(input).value();
  }

  private static Node root(Input input) {
    Line line = input.trimmed().line();
    Iterator<Line> words = line.words().iterator();
    Node root =
        read(
            () -> {
              if (!words.hasNext()) {
                throw line.slice(line.length()).expected("more numbers");
              }
              return words.next().toInt(0, Integer.MAX_VALUE);
            },
            0);
    if (words.hasNext()) {
      throw words.next().expected("the end of the line");
    }
    return root;
  }

  private static Node read(IntSupplier numbers, int depth) {
    if (depth > DEEPEST) {
      throw new DeclinedException("it reads trees up to " + DEEPEST + " nodes deep");
    }
    int childCount = numbers.getAsInt();
    int entries = numbers.getAsInt();
    List<Node> children = new ArrayList<>();
    long metadata = 0;
    long value = 0;
    for (int i = 0; i < childCount; i++) {
      children.add(read(numbers, depth + 1));
      metadata += children.get(i).metadata();
    }
    for (int i = 0; i < entries; i++) {
      int entry = numbers.getAsInt();
      metadata += entry;
      if (childCount == 0) {
        value += entry;
      } else if (entry >= 1 && entry <= childCount) {
        value = Math.addExact(value, children.get(entry - 1).value());
      }
    }
    return new Node(metadata, value);
  }
}
