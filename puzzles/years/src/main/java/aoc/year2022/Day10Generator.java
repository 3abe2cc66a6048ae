package aoc.year2022;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Lettering;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A program of exactly 240 cycles that draws eight letters, whatever the size.
 *
 * <p>X lasts for at least two cycles, so each new value is one that draws the next two pixels
 * rightly. It starts at 1, so the first letter is one whose first two pixels are lit.
 */
@AutoService(Generator.class)
public final class Day10Generator implements Generator {
  private static final int WIDTH = 40;
  private static final int CYCLES = 240;

  private Set<Point> lit = Set.of();

  @Override
  public String generate(Choices choices) {
    lit =
        choices.until(
            () -> new HashSet<>(Lettering.SMALL.word(choices, 8)),
            word -> word.contains(Point.ORIGIN) && word.contains(new Point(1, 0)));
    List<String> program = new ArrayList<>();
    int x = 1;
    int cycle = 0;
    while (cycle < CYCLES) {
      List<Integer> values = nextValues(x, cycle + 2);
      boolean mayWait = draws(x, cycle + 2);
      if (cycle == CYCLES - 1 || values.isEmpty() || (mayWait && choices.chance(0.5))) {
        program.add("noop");
        cycle++;
      } else {
        int next = choices.pick(values);
        program.add("addx " + (next - x));
        x = next;
        cycle += 2;
      }
    }
    return String.join("\n", program);
  }

  /** The values other than X that draw two pixels rightly, from this cycle on. */
  private List<Integer> nextValues(int x, int cycle) {
    return IntStream.range(-1, WIDTH)
        .filter(next -> next != x && draws(next, cycle) && draws(next, cycle + 1))
        .boxed()
        .toList();
  }

  private boolean draws(int x, int cycle) {
    Point pixel = new Point(cycle % WIDTH, cycle / WIDTH);
    return cycle >= CYCLES || lit.contains(pixel) == (Math.abs(x - pixel.x()) <= 1);
  }
}
