package aoc.year2016;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Mazes;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;

/**
 * A wide maze with many loops, in which all ducts are connected. The numbers lie in different
 * rooms.
 */
@AutoService(Generator.class)
public final class Day24Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    int wide = choices.side(3, choices.between(89, 92));
    int high = choices.side(1, choices.between(18, 22));
    CharGrid ducts = Mazes.perfect(choices, wide, high);
    // About half of the tries hit a wall, which leaves three in five of them open.
    Mazes.addLoops(choices, ducts, choices.count(0, 850));
    int numbers = Math.min(Math.min(Names.DIGITS.length(), wide * high), choices.side(3, 8));
    for (int i = 0; i < numbers; i++) {
      Point room =
          choices.until(() -> Mazes.anyRoom(choices, ducts), at -> ducts.get(at) == Mazes.OPEN);
      ducts.set(room, Names.DIGITS.charAt(i));
    }
    return ducts.toString();
  }
}
