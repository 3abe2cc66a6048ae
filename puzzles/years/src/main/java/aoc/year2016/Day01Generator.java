package aoc.year2016;

import aoc.toolkit.Choices;
import aoc.toolkit.Direction;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Turns and short stretches, with a few long ones. The walk opens by never going back along the x
 * axis, so that it cannot cross itself too soon, and then wanders freely. If it has still been
 * nowhere twice, it ends by going round a square.
 */
@AutoService(Generator.class)
public final class Day01Generator implements Generator {
  private final List<String> moves = new ArrayList<>();
  private final Set<Point> visited = new HashSet<>(List.of(Point.ORIGIN));
  private Point at = Point.ORIGIN;
  private Direction facing = Direction.of('U');
  private boolean crossed;

  @Override
  public String generate(Choices choices) {
    int outward = choices.pick(List.of(1, -1));
    // With no opening, the start itself may be the place that is visited twice.
    int opening = choices.chance(0.15) ? 0 : choices.between(30, 60);
    choices.list(
        choices.count(0, opening),
        () -> {
          char turn = choices.pick("RL");
          char other = turn == 'R' ? 'L' : 'R';
          return walk(turned(turn).dx() == -outward ? other : turn, blocks(choices));
        });
    if (opening == 0 && choices.chance(0.5)) {
      square(choices);
    }
    choices.list(
        choices.count(0, choices.between(140, 180) - opening),
        () -> walk(choices.pick("RL"), blocks(choices)));
    if (!crossed) {
      square(choices);
    }
    return String.join(", ", moves);
  }

  private static int blocks(Choices choices) {
    return choices.chance(0.03) ? choices.between(45, 195) : choices.between(1, 5);
  }

  private void square(Choices choices) {
    char turn = choices.pick("RL");
    int side = choices.between(1, 5);
    Direction.ALL.forEach(edge -> walk(turn, side));
  }

  private Direction turned(char turn) {
    return turn == 'R' ? facing.turnRight() : facing.turnLeft();
  }

  private Point walk(char turn, int blocks) {
    moves.add("" + turn + blocks);
    facing = turned(turn);
    for (int i = 0; i < blocks; i++) {
      at = at.step(facing);
      crossed |= !visited.add(at);
    }
    return at;
  }
}
