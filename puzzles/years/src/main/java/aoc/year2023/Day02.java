package aoc.year2023;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.stream.Stream;

/**
 * Day 2: Cube Conundrum.
 *
 * <p>Techniques: parsing.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Does it matter in which handful a count was shown?</i>
 *
 * <p>No: all that a game tells is the most cubes of each colour that were shown at once. Compare
 * those three numbers with the bag.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How few red cubes could the bag have held?</i>
 *
 * <p>As many as the largest red count of the game, and likewise for the other colours. Multiply the
 * three, for every game, possible before or not.
 */
@AutoService(Day.class)
public final class Day02 extends Day {
  private static final List<String> COLOURS = List.of("red", "green", "blue");

  private record Game(int id, long red, long green, long blue) {}

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of("Game 1: 13 red, 1 blue; 2 green\nGame 2: 2 red, 3 green; 14 blue, 1 red\n")
            .part1(2)
            .part2(13 * 2 + 2 * 3 * 14));
  }

  @Override
  public Object part1(Input input) {
    return games(input)
        .filter(game -> game.red() <= 12 && game.green() <= 13 && game.blue() <= 14)
        .mapToLong(Game::id)
        .sum();
  }

  @Override
  public Object part2(Input input) {
    return games(input)
        .mapToLong(game -> game.red() * game.green() * game.blue())
        .reduce(0, Math::addExact);
  }

  private static Stream<Game> games(Input input) {
    return input.trimmed().lines().stream().map(Day02::game);
  }

  private static Game game(Line line) {
    List<Line> fields = line.fields("Game {}: {}");
    int[] most = new int[COLOURS.size()];
    for (Line handful : fields.get(1).split("; ")) {
      for (Line cubes : handful.split(", ")) {
        List<Line> words = cubes.fields("{} {}");
        int colour = COLOURS.indexOf(words.get(1).text());
        if (colour < 0) {
          throw words.get(1).expected("red, green or blue");
        }
        most[colour] = Math.max(most[colour], words.get(0).toInt(0, 1_000_000));
      }
    }
    return new Game(fields.get(0).toInt(0, Integer.MAX_VALUE), most[0], most[1], most[2]);
  }
}
