package aoc.year2023;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A square of symbols with numbers laid round them, and some loose numbers. As in real inputs,
 * numbers reach the border and symbols do not. A star may have one number, two equal ones, or
 * three, and a number may touch several symbols.
 */
@AutoService(Generator.class)
public final class Day03Generator implements Generator {
  private static final char EMPTY = '.';

  @Override
  public String generate(Choices choices) {
    int side = choices.side(5, 140);
    CharGrid schematic = new CharGrid(side, side, EMPTY);
    double twins = choices.rate(0.05);
    choices.list(choices.count(2, 1050), () -> addSymbol(choices, schematic, twins));
    choices.list(
        choices.count(1, 400),
        () -> {
          // The ends of rows are where numbers get lost, or run on into the next row.
          int x =
              choices.chance(0.15)
                  ? choices.pick(List.of(0, side - 1))
                  : choices.between(0, side - 1);
          return write(
              choices, schematic, number(choices), new Point(x, choices.between(0, side - 1)));
        });
    return schematic.toString();
  }

  /** Adds a symbol and its numbers, and tells whether there was room. */
  private static boolean addSymbol(Choices choices, CharGrid schematic, double twins) {
    int last = schematic.width() - 2;
    Point at = new Point(choices.between(1, last), choices.between(1, last));
    if (schematic.get(at) != EMPTY) {
      return false;
    }
    boolean star = choices.chance(0.5);
    schematic.set(at, star ? '*' : choices.pick("#$%&+-/=@"));
    String first = number(choices);
    write(choices, schematic, first, choices.pick(at.around()));
    choices.list(
        star ? choices.between(1, 2) : 0,
        () ->
            write(
                choices,
                schematic,
                choices.chance(twins) ? first : number(choices),
                choices.pick(at.around())));
    return true;
  }

  /** Writes a number with one of its digits on a point, and tells whether there was room. */
  private static boolean write(Choices choices, CharGrid schematic, String number, Point over) {
    int length = number.length();
    int left =
        Math.max(
            0, Math.min(schematic.width() - length, over.x() - choices.between(0, length - 1)));
    int y = over.y();
    if (Character.isDigit(schematic.get(left - 1, y))
        || Character.isDigit(schematic.get(left + length, y))
        || IntStream.range(left, left + length).anyMatch(x -> schematic.get(x, y) != EMPTY)) {
      return false;
    }
    for (int i = 0; i < length; i++) {
      schematic.set(left + i, y, number.charAt(i));
    }
    return true;
  }

  private static String number(Choices choices) {
    return String.valueOf(choices.between(1, 999));
  }
}
