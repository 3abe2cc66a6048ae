package aoc.year2016;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.Numbers;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Day 15: Timing is Everything.
 *
 * <p>Techniques: modular arithmetic, Chinese remainder theorem.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Where is a disc at the moment when the capsule reaches it?</i>
 *
 * <p>Disc n is reached n seconds after you press the button. So it lets the capsule through if the
 * time, plus n, plus its start, is a multiple of its size. Try the times from zero up until that
 * holds for every disc.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Once a time suits some of the discs, when does the next such time come?</i>
 *
 * <p>Add the new disc, with the next number, and trying every time still works. But a time that
 * suits some discs suits them again after the least common multiple of their sizes. So step by that
 * until the next disc fits too, and so on. This is the Chinese remainder theorem.
 */
@AutoService(Day.class)
public final class Day15 extends Day {
  private record Disc(int size, int start) {}

  @Override
  public List<Example> examples() {
    // The time leaves 1 by 3 and 2 by 7, as 16 does. The third disc wants 8 by 11: 16 + 8 * 21.
    return List.of(
        Example.of(
                "Disc #1 has 3 positions; at time=0, it is at position 1.\nDisc #2 has 7 positions; at time=0, it is at position 3.\n")
            .part1(16)
            .part2(184));
  }

  @Override
  public Object part1(Input input) {
    return firstTime(parse(input));
  }

  @Override
  public Object part2(Input input) {
    List<Disc> discs = parse(input);
    discs.add(new Disc(11, 0));
    return firstTime(discs);
  }

  private static long firstTime(List<Disc> discs) {
    long[] remainders =
        IntStream.range(0, discs.size()).mapToLong(i -> -(i + 1L + discs.get(i).start())).toArray();
    return Numbers.withRemainders(remainders, discs.stream().mapToLong(Disc::size).toArray())
        .orElseThrow(() -> new BadInputException("the slots never line up"));
  }

  private static List<Disc> parse(Input input) {
    List<Disc> discs = new ArrayList<>();
    for (Line line : input.trimmed().lines()) {
      List<Line> fields =
          line.fields(
              "Disc #"
                  + (discs.size() + 1)
                  + " has {} positions; at time=0, it is at position {}.");
      int size = fields.get(0).toInt(1, Integer.MAX_VALUE);
      discs.add(new Disc(size, fields.get(1).toInt(0, size - 1)));
    }
    return discs;
  }
}
