package aoc.year2023;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Instructions, and a network in which each ghost has a ring of its own. As in real inputs, a ghost
 * is at its end at just the multiples of one number.
 *
 * <p>A ring is a ladder with two nodes on each rung, and every step leads to the next rung. Its
 * last rungs are a <em>gate</em>: only a run of right turns through all of them reaches the end.
 * The instructions have such a run only at their close. So a ghost arrives when ring and
 * instructions finish together, and the lengths of all these are different primes.
 */
@AutoService(Generator.class)
public final class Day08Generator implements Generator {
  private static final int REAL_GHOSTS = 6;
  private static final int REAL_GATE = 4;

  // With longer rings or instructions, part 2 would overflow.
  private static final int RING_CAP = 250;
  private static final int INSTRUCTIONS_CAP = 1000;

  private static final String FIRST_LETTERS = "BCDFGHJKLMNPQRSTVXAZ";
  private static final String LAST_LETTERS = "BCDFGHJKLMNPQRSTVX";

  private record Rung(String left, String right) {}

  @Override
  public String generate(Choices choices) {
    int ghosts = Math.min(REAL_GHOSTS, choices.side(1, REAL_GHOSTS));
    int gate = Math.min(REAL_GATE, choices.side(1, REAL_GATE));
    int shortest = Math.min(RING_CAP, choices.count(gate + 1, 43));
    List<Integer> rings =
        choices.shuffled(primes(shortest, ghosts + ghosts / 2)).subList(0, ghosts);
    Set<String> taken = new HashSet<>(List.of("AAA", "ZZZ"));
    Supplier<Rung> rung =
        () -> new Rung(name(choices, taken, LAST_LETTERS), name(choices, taken, LAST_LETTERS));
    List<String> nodes = ring(choices.list(rings.get(0), rung), gate, "AAA", "ZZZ");
    for (int length : rings.subList(1, ghosts)) {
      nodes.addAll(
          ring(
              choices.list(length, rung),
              gate,
              name(choices, taken, "A"),
              name(choices, taken, "Z")));
    }
    int least = Math.min(INSTRUCTIONS_CAP, choices.count(Collections.max(rings) + 1, 263));
    return instructions(choices, choices.pick(primes(least, ghosts)), gate)
        + "\n\n"
        + String.join("\n", choices.shuffled(nodes));
  }

  private static String instructions(Choices choices, int length, int gate) {
    String run = "R".repeat(gate);
    String middle = choices.text(length - gate - 2, () -> choices.pick("LRR"));
    return "L" + middle.replace(run, run.substring(1) + "L") + "L" + run;
  }

  /** The lines of one ring. The end takes the place of the last rung's right node. */
  private static List<String> ring(List<Rung> rungs, int gate, String start, String end) {
    int length = rungs.size();
    Rung first = rungs.get(0);
    Rung last = new Rung(rungs.get(length - 1).left(), end);
    List<String> nodes = new ArrayList<>();
    nodes.add(node(start, first.left(), first.right()));
    nodes.add(node(last.left(), first.left(), first.right()));
    nodes.add(node(end, first.right(), first.left()));
    for (int i = 1; i < length; i++) {
      Rung from = rungs.get(i - 1);
      Rung to = i == length - 1 ? last : rungs.get(i);
      // Within the gate, a ghost that has once gone left stays on the left.
      nodes.add(node(from.left(), to.left(), i > length - gate ? to.left() : to.right()));
      nodes.add(node(from.right(), to.left(), to.right()));
    }
    return nodes;
  }

  private static String node(String name, String left, String right) {
    return name + " = (" + left + ", " + right + ")";
  }

  /** Takes the next free name when one is in use: drawing again would often fail in shrinking. */
  private static String name(Choices choices, Set<String> taken, String lastLetters) {
    int firsts = FIRST_LETTERS.length();
    int number = choices.between(0, firsts * firsts * lastLetters.length() - 1);
    String name;
    do {
      name =
          ""
              + FIRST_LETTERS.charAt(number % firsts)
              + FIRST_LETTERS.charAt(number / firsts % firsts)
              + lastLetters.charAt(number / firsts / firsts % lastLetters.length());
      number++;
    } while (!taken.add(name));
    return name;
  }

  private static List<Integer> primes(int least, int count) {
    return IntStream.iterate(least, number -> number + 1)
        .filter(number -> IntStream.range(2, number).noneMatch(factor -> number % factor == 0))
        .limit(count)
        .boxed()
        .toList();
  }
}
