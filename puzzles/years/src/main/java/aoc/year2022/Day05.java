package aoc.year2022;

import static java.util.stream.Collectors.joining;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Day 5: Supply Stacks.
 *
 * <p>Techniques: parsing, stacks and queues.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>In which column of the drawing is a stack's letter?</i>
 *
 * <p>The letters stand in every fourth column, beginning with the second. Read the drawing from the
 * bottom up, and push each letter on its stack; keep the leading spaces, and expect short lines. A
 * move then pops from one stack and pushes on another, so many times.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What does moving crates one by one do to their order?</i>
 *
 * <p>It reverses them, and that is all that changes. Cut the whole load off the top of one stack,
 * and append it to the other as it is. Start again from the drawing.
 *
 * <h2>The code</h2>
 *
 * <p>A stack is a text with its top crate last. One that ends empty adds nothing to the message.
 */
@AutoService(Day.class)
public final class Day05 extends Day {
  private static final String MARKS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final int COLUMN_WIDTH = 4;

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of(
                "[A]\n[B]     [E]\n[C] [D] [F]\n 1   2   3\n\nmove 2 from 1 to 2\nmove 1 from 3 to 1\n")
            .part1("EBF")
            .part2("EAF"));
  }

  @Override
  public Object part1(Input input) {
    return tops(input, StringBuilder::reverse);
  }

  @Override
  public Object part2(Input input) {
    return tops(input, load -> load);
  }

  private static String tops(Input input, UnaryOperator<StringBuilder> crane) {
    List<List<Line>> sections = input.trimmed().paragraphs(2);
    List<StringBuilder> stacks = stacks(sections.get(0));
    for (Line line : sections.get(1)) {
      List<Line> move = line.fields("move {} from {} to {}");
      StringBuilder from = stacks.get(move.get(1).toInt(1, stacks.size()) - 1);
      StringBuilder to = stacks.get(move.get(2).toInt(1, stacks.size()) - 1);
      if (move.get(1).toInt() == move.get(2).toInt()) {
        throw move.get(2).expected("a different stack");
      }
      int left = from.length() - move.get(0).toInt(0, from.length());
      to.append(crane.apply(new StringBuilder(from.substring(left))));
      from.setLength(left);
    }
    String tops =
        stacks.stream()
            .map(stack -> stack.substring(Math.max(0, stack.length() - 1)))
            .collect(joining());
    if (tops.isEmpty()) {
      throw new BadInputException("the drawing has no crates");
    }
    return tops;
  }

  private static List<StringBuilder> stacks(List<Line> drawing) {
    List<StringBuilder> stacks = new ArrayList<>();
    for (Line label : drawing.get(drawing.size() - 1).words()) {
      if (label.toInt() != stacks.size() + 1) {
        throw label.expected("stack number " + (stacks.size() + 1));
      }
      stacks.add(new StringBuilder());
    }
    for (int level = 0; level < drawing.size() - 1; level++) {
      Line row = drawing.get(drawing.size() - 2 - level);
      for (int stack = 0; stack * COLUMN_WIDTH < row.length(); stack++) {
        Line cell = row.slice(stack * COLUMN_WIDTH, (stack + 1) * COLUMN_WIDTH);
        if (!cell.text().isBlank()) {
          String mark =
              cell.fields(cell.length() == COLUMN_WIDTH ? "[{}] " : "[{}]").get(0).only(MARKS);
          if (stack >= stacks.size() || stacks.get(stack).length() != level) {
            throw cell.error("this crate stands on nothing");
          }
          stacks.get(stack).append(mark);
        }
      }
    }
    return stacks;
  }
}
