package aoc.year2016;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 2: Bathroom Security.
 *
 * <p>Techniques: grids, simulation.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What happens to your finger when a move would leave the keypad?</i>
 *
 * <p>It stays where it is, and the line goes on. Keep a row and a column, and note the button at
 * the end of each line. The next line starts from that button, and not from the middle.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Could the keypad's shape be data, and not code?</i>
 *
 * <p>Write the keypad as a grid of characters with blanks all round it, and let a move count only
 * if it lands on a button. The starting button has the same label as before, but is no longer in
 * the middle.
 */
@AutoService(Day.class)
public final class Day02 extends Day {
  @Override
  public List<Example> examples() {
    // The square pad goes to 3, 7 and 8. The diamond goes to 3, 5 and 6.
    return List.of(Example.of("RRU\nDLLD\nDR\n").part1("378").part2("356"));
  }

  @Override
  public Object part1(Input input) {
    return code(input, CharGrid.of(List.of("123", "456", "789")));
  }

  @Override
  public Object part2(Input input) {
    return code(input, CharGrid.of(List.of("  1", " 234", "56789", " ABC", "  D")));
  }

  private static String code(Input input, CharGrid keypad) {
    StringBuilder code = new StringBuilder();
    Point finger = keypad.find('5');
    for (Line line : input.trimmed().lines()) {
      for (char move : line.only("UDLR").toCharArray()) {
        Point next = finger.step(Direction.of(move));
        finger = Character.isLetterOrDigit(keypad.get(next)) ? next : finger;
      }
      code.append(keypad.get(finger));
    }
    if (code.isEmpty()) {
      throw new BadInputException("expected some instructions");
    }
    return code.toString();
  }
}
