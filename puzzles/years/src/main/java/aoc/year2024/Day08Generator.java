package aoc.year2024;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Numbers;
import aoc.toolkit.Point;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * A square with up to four antennas of each frequency, in a loose cluster. As in real inputs, no
 * grid point lies on the line between two like antennas, so all antinodes are beyond them.
 */
@AutoService(Generator.class)
public final class Day08Generator implements Generator {
  private static final String FREQUENCIES = Names.LOWER + Names.UPPER + Names.DIGITS;

  @Override
  public String generate(Choices choices) {
    int side = choices.side(3, 50);
    CharGrid map = new CharGrid(side, side, '.');
    Supplier<String> frequencies = Names.unused(choices, FREQUENCIES, 1, 1);
    choices.list(
        Math.min(FREQUENCIES.length(), choices.count(1, choices.between(42, 60))),
        () -> cluster(choices, map, frequencies.get().charAt(0)));
    choices.assume(map.count('.') < side * side);
    return map.toString();
  }

  private static List<Point> cluster(Choices choices, CharGrid map, char frequency) {
    Point centre = Places.any(choices, map);
    int reach = Math.max(1, map.width() / 4);
    List<Point> antennas = new ArrayList<>();
    // Two of any five places have one midway between them, so no more than four tries succeed.
    for (Point offset :
        choices.list(
            choices.side(4, 30),
            () -> new Point(choices.between(-reach, reach), choices.between(-reach, reach)))) {
      Point place = centre.plus(offset);
      if (map.get(place) == '.'
          && antennas.stream()
              .map(place::minus)
              .allMatch(gap -> Numbers.gcd(gap.x(), gap.y()) == 1)) {
        map.set(place, frequency);
        antennas.add(place);
      }
    }
    return antennas;
  }
}
