package aoc.year2022;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * A board in the one net of a cube that all real inputs have, with about a tenth of it walls, and a
 * path that starts and ends with a number. The first tile is open.
 */
@AutoService(Generator.class)
public final class Day22Generator implements Generator {
  /** The faces, with a space where there is none. */
  private static final List<String> NET = List.of(" ..", " .", "..", ".");

  @Override
  public String generate(Choices choices) {
    int face = choices.side(2, 50);
    List<String> rows = new ArrayList<>();
    for (String band : NET) {
      int indent = band.indexOf('.') * face;
      int tiles = band.strip().length() * face;
      rows.add(
          choices.lines(
              face,
              () ->
                  " ".repeat(indent) + choices.text(tiles, () -> choices.chance(0.1) ? '#' : '.')));
    }
    StringBuilder board = new StringBuilder(String.join("\n", rows));
    board.setCharAt(face, '.');
    Supplier<Integer> steps = () -> choices.between(1, 50);
    return board
        + "\n\n"
        + choices.text(choices.count(1, 2000), () -> steps.get() + "" + choices.pick("RL"))
        + steps.get();
  }
}
