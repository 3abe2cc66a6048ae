package aoc.year2019;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Day 13: Care Package.
 *
 * <p>Techniques: Intcode, simulation.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What do you get by cutting the outputs into threes?</i>
 *
 * <p>Each three is a position and its tile. Put them into a map, so that a later tile replaces an
 * earlier one, and count the blocks when the program has halted.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What is the simplest player that never misses the ball?</i>
 *
 * <p>The paddle is as fast as the ball, so just move it towards the ball's column. Whenever the
 * program asks for input, take in all its outputs first, and send the sign of the ball's x less the
 * paddle's. The final score comes after the last input, so read the outputs once more at the end.
 *
 * <h2>The code</h2>
 *
 * <p>The day checks that no block is left at the end.
 */
@AutoService(Day.class)
public final class Day13 extends Day {
  private static final int BLOCK = 2;
  private static final int PADDLE = 3;
  private static final int BALL = 4;
  private static final Point SCORE = new Point(-1, 0);

  private static final class Screen {
    final Set<Point> blocks = new HashSet<>();
    int paddle;
    int ball;
    long score;

    void draw(Intcode game) {
      while (game.hasOutput()) {
        Point at =
            new Point(
                game.read("a column", -1, Integer.MAX_VALUE),
                game.read("a row", 0, Integer.MAX_VALUE));
        if (at.equals(SCORE)) {
          score = game.read();
          continue;
        }
        blocks.remove(at);
        switch (game.read("a tile", 0, BALL)) {
          case BLOCK -> blocks.add(at);
          case PADDLE -> paddle = at.x();
          case BALL -> ball = at.x();
          default -> {}
        }
      }
    }
  }

  @Override
  public List<Example> examples() {
    // It draws two blocks. In play it clears both, and scores 41 plus the joystick's position.
    return List.of(
        Example.of(
                "1,56,57,58,104,1,104,0,104,2,104,2,104,0,104,2,104,1,104,3,104,3,104,2,104,"
                    + "2,104,4,1005,58,55,3,59,104,1,104,0,104,0,104,2,104,0,104,0,104,-1,104,0,"
                    + "1001,59,41,59,4,59,99,1,0,0,0\n")
            .part1(2)
            .part2(42));
  }

  @Override
  public Object part1(Input input) {
    Intcode game = Intcode.load(input);
    game.finish();
    Screen screen = new Screen();
    screen.draw(game);
    return screen.blocks.size();
  }

  @Override
  public Object part2(Input input) {
    Intcode game = Intcode.load(input);
    game.set(0, 2);
    Screen screen = new Screen();
    for (screen.draw(game); game.run() == Intcode.State.WAITING; screen.draw(game)) {
      game.send(Integer.compare(screen.ball, screen.paddle));
    }
    if (!screen.blocks.isEmpty()) {
      throw new DeclinedException("following the ball does not win this game");
    }
    return screen.score;
  }
}
