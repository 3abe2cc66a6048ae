package aoc.year2022;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Graphs;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A drawing of up to nine stacks, and then moves. The heights are followed, so no move takes more
 * crates than there are. A stack may be emptied on the way, but the last moves refill it.
 */
@AutoService(Generator.class)
public final class Day05Generator implements Generator {
  private static final List<Integer> REAL_HEIGHTS = List.of(3, 4, 5, 6, 7, 7, 8, 8, 8);

  private final List<Integer> heights = new ArrayList<>();

  @Override
  public String generate(Choices choices) {
    int width = Math.min(REAL_HEIGHTS.size(), choices.side(2, REAL_HEIGHTS.size()));
    List<String> stacks =
        choices.each(
            choices.shuffled(REAL_HEIGHTS).subList(0, width),
            height -> choices.text(choices.side(1, height), () -> choices.pick(Names.UPPER)));
    stacks.forEach(stack -> heights.add(stack.length()));
    List<String> moves = choices.list(choices.count(1, 500), () -> anyMove(choices));
    while (heights.contains(0)) {
      moves.add(move(1, heights.indexOf(Collections.max(heights)), heights.indexOf(0)));
    }
    return drawing(stacks) + "\n\n" + String.join("\n", moves);
  }

  private String anyMove(Choices choices) {
    int from =
        choices.pick(
            Graphs.nodes(heights.size()).stream().filter(i -> heights.get(i) > 0).toList());
    int to = (from + choices.between(1, heights.size() - 1)) % heights.size();
    return move(choices.between(1, heights.get(from)), from, to);
  }

  private String move(int crates, int from, int to) {
    heights.set(from, heights.get(from) - crates);
    heights.set(to, heights.get(to) + crates);
    return "move %s from %s to %s".formatted(crates, from + 1, to + 1);
  }

  private static String drawing(List<String> stacks) {
    int tallest = stacks.stream().mapToInt(String::length).max().orElseThrow();
    CharGrid drawing = new CharGrid(4 * stacks.size() - 1, tallest + 1, ' ');
    for (int i = 0; i < stacks.size(); i++) {
      drawing.set(4 * i + 1, tallest, Names.DIGITS.charAt(i + 1));
      for (int level = 0; level < stacks.get(i).length(); level++) {
        int y = tallest - 1 - level;
        drawing.set(4 * i, y, '[');
        drawing.set(4 * i + 1, y, stacks.get(i).charAt(level));
        drawing.set(4 * i + 2, y, ']');
      }
    }
    return drawing.toString();
  }
}
