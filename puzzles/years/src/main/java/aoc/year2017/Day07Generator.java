package aoc.year2017;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A tower of programs, listed in any order. It is built in balance: the programs on a disc gain
 * weight until their towers are level. Then one is made heavier or lighter.
 *
 * <p>That one stands among at least three, as does every program below it, and no disc holds just
 * one. So it is the odd one out, and no other change balances the tower.
 */
@AutoService(Generator.class)
public final class Day07Generator implements Generator {
  /** How many programs a disc holds, from the bottom up. */
  private static final List<Disc> DISCS =
      List.of(new Disc(4, 7), new Disc(3, 5), new Disc(3, 7), new Disc(2, 6), new Disc(2, 3));

  /** Up to this height, every disc holds at least three. */
  private static final int HIGHEST_CULPRIT = 3;

  private static final int LARGEST_ERROR = 9;

  private record Disc(int fewest, int most) {}

  private static final class Program {
    final String name;
    final List<Program> held;
    int weight;

    Program(String name, int weight, List<Program> held) {
      this.name = name;
      this.weight = weight;
      this.held = held;
    }

    int total() {
      return weight + held.stream().mapToInt(Program::total).sum();
    }

    Stream<String> lines() {
      List<String> names = held.stream().map(program -> program.name).toList();
      String line =
          name + " (" + weight + ")" + (held.isEmpty() ? "" : " -> " + String.join(", ", names));
      return Stream.concat(Stream.of(line), held.stream().flatMap(Program::lines));
    }
  }

  @Override
  public String generate(Choices choices) {
    int height = Math.min(DISCS.size(), choices.side(1, DISCS.size()));
    Program bottom =
        tower(choices, DISCS.subList(0, height), Names.unused(choices, Names.LOWER, 5, 7));
    Program culprit = bottom;
    int climb = Math.min(height, HIGHEST_CULPRIT);
    for (int left = choices.chance(0.2) ? choices.between(1, climb) : climb; left > 0; left--) {
      culprit = choices.pick(culprit.held);
    }
    culprit.weight += choices.between(1, LARGEST_ERROR) * (choices.chance(0.3) ? -1 : 1);
    return String.join("\n", choices.shuffled(bottom.lines().toList()));
  }

  private static Program tower(Choices choices, List<Disc> discs, Supplier<String> names) {
    boolean isTop = discs.isEmpty() || (discs.get(0).most() <= 3 && choices.chance(0.15));
    List<Program> held =
        isTop
            ? List.of()
            : choices.list(
                choices.between(discs.get(0).fewest(), discs.get(0).most()),
                () -> tower(choices, discs.subList(1, discs.size()), names));
    int level = held.stream().mapToInt(Program::total).max().orElse(0);
    held.forEach(program -> program.weight += level - program.total());
    return new Program(names.get(), choices.between(LARGEST_ERROR + 1, 99), held);
  }
}
