package aoc.year2020;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.BitSet;
import java.util.List;

/**
 * Day 5: Binary Boarding.
 *
 * <p>Techniques: bit tricks.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What else is read by choosing the lower or the upper half, again and again?</i>
 *
 * <p>A binary number: B and R are ones, and F and L are zeros. Multiplying the row by eight only
 * moves it three binary places left. So the ten letters are the seat's id, with no need to tell
 * rows from columns.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What do the ids look like in order?</i>
 *
 * <p>They are one unbroken run, but for a single gap. Sort them, and find the two neighbours that
 * differ by two: your seat lies between them.
 */
@AutoService(Day.class)
public final class Day05 extends Day {

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of("FBFFBBFRLR\nFBFFBBFRRR\nFBFFBBBLLL\nFBFFBBFRLL\n").part1(312).part2(310));
  }

  @Override
  public Object part1(Input input) {
    return takenSeats(input).length() - 1;
  }

  @Override
  public Object part2(Input input) {
    BitSet taken = takenSeats(input);
    int[] gaps =
        taken.stream()
            .map(seat -> seat + 1)
            .filter(seat -> !taken.get(seat) && taken.get(seat + 1))
            .toArray();
    if (gaps.length != 1) {
      throw new BadInputException(
          "expected one free seat between two taken ones, but found " + gaps.length);
    }
    return gaps[0];
  }

  private static BitSet takenSeats(Input input) {
    BitSet taken = new BitSet();
    input.trimmed().lines().forEach(pass -> taken.set(seat(pass)));
    return taken;
  }

  private static int seat(Line pass) {
    if (pass.text().length() != 10) {
      throw pass.expected("a boarding pass of ten letters");
    }
    String letters = pass.slice(0, 7).only("FB") + pass.slice(7, 10).only("LR");
    return letters
        .chars()
        .reduce(0, (id, letter) -> 2 * id + (letter == 'B' || letter == 'R' ? 1 : 0));
  }
}
