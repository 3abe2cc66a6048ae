package aoc.year2020;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Layouts;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A sea with monsters in it, cut into tiles that are turned, flipped and shuffled. Every seam
 * between tiles and every outer edge has a pattern of its own, which differs from its own reverse,
 * so the tiles fit in one way only. The monsters do not overlap, and all face one way.
 */
@AutoService(Generator.class)
public final class Day20Generator implements Generator {
  private static final List<Point> MONSTER =
      CharGrid.of(List.of("..................#.", "#....##....##....###", ".#..#..#..#..#..#..."))
          .findAll('#');
  private static final int MONSTER_WIDTH = 20;
  private static final int MONSTER_HEIGHT = 3;
  private static final int TILE = 10;
  private static final int INNER = TILE - 2;

  /** Neighbouring tiles share a seam, so there is one every so many pixels. */
  private static final int PITCH = TILE - 1;

  /** A larger square would run out of patterns. */
  private static final int MOST_TILES_ACROSS = 12;

  /** The patterns in use, both ways round, as bits. */
  private final boolean[] used = new boolean[1 << TILE];

  @Override
  public String generate(Choices choices) {
    int across = Math.min(MOST_TILES_ACROSS, choices.side(3, MOST_TILES_ACROSS));
    CharGrid sea = sea(choices, across * INNER);
    CharGrid sheet =
        Layouts.grid(
            choices, across * PITCH + 1, across * PITCH + 1, at -> underSeams(choices, sea, at));
    List<Point> corners =
        sheet.points().stream().filter(at -> at.x() % PITCH == 0 && at.y() % PITCH == 0).toList();
    choices.each(corners, corner -> addSeams(choices, sheet, corner));
    List<Point> tiles =
        corners.stream().filter(at -> sheet.contains(at.x() + 1, at.y() + 1)).toList();
    Supplier<String> ids = Names.unused(choices, Names.DIGITS, 3, 3);
    return String.join(
        "\n\n",
        choices.each(
            choices.shuffled(tiles),
            corner ->
                "Tile %s%s:\n%s"
                    .formatted(
                        choices.between(1, 3),
                        ids.get(),
                        choices.pick(orientations(cut(sheet, corner))))));
  }

  private static CharGrid sea(Choices choices, int side) {
    CharGrid sea = choices.grid(side, side, () -> choices.chance(0.19) ? '#' : '.');
    List<Point> monsters = new ArrayList<>();
    choices.list(
        choices.between(Math.max(1, side / 4), side / 2),
        () -> {
          Point place =
              new Point(
                  choices.tricky(0, side - MONSTER_WIDTH),
                  choices.tricky(0, side - MONSTER_HEIGHT));
          if (monsters.stream().allMatch(other -> areApart(place, other))) {
            monsters.add(place);
            MONSTER.forEach(pixel -> sea.set(place.plus(pixel), '#'));
          }
          return place;
        });
    choices.assume(
        orientations(sea).stream().mapToLong(Day20Generator::monstersIn).sum() == monsters.size());
    return sea;
  }

  private static boolean areApart(Point one, Point other) {
    return Math.abs(one.x() - other.x()) >= MONSTER_WIDTH
        || Math.abs(one.y() - other.y()) >= MONSTER_HEIGHT;
  }

  private static long monstersIn(CharGrid sea) {
    return sea.points().stream()
        .filter(at -> MONSTER.stream().allMatch(pixel -> sea.get(at.plus(pixel)) == '#'))
        .count();
  }

  /** The sea spread out to leave room for the seams, with any pixel where two of them cross. */
  private static char underSeams(Choices choices, CharGrid sea, Point at) {
    if (at.x() % PITCH == 0 || at.y() % PITCH == 0) {
      return at.x() % PITCH == at.y() % PITCH && choices.chance(0.5) ? '#' : '.';
    }
    return sea.get(at.x() - at.x() / PITCH - 1, at.y() - at.y() / PITCH - 1);
  }

  /** Draws the seams that run right and down from a crossing. */
  private Point addSeams(Choices choices, CharGrid sheet, Point corner) {
    for (Point step : List.of(new Point(1, 0), new Point(0, 1))) {
      Point end = corner.plus(step.times(PITCH));
      if (sheet.contains(end)) {
        int pattern =
            pattern(
                choices,
                (sheet.get(corner) == '#' ? 1 : 0) + (sheet.get(end) == '#' ? 1 << PITCH : 0));
        for (int i = 1; i < PITCH; i++) {
          sheet.set(corner.plus(step.times(i)), ".#".charAt((pattern >> i) & 1));
        }
      }
    }
    return corner;
  }

  /** An unused pattern with the given first and last bit. */
  private int pattern(Choices choices, int ends) {
    int[] free =
        IntStream.range(0, 1 << INNER)
            .map(middle -> ends + 2 * middle)
            .filter(bits -> !used[bits] && bits != reversed(bits))
            .toArray();
    choices.assume(free.length > 0);
    int pattern = free[choices.between(0, free.length - 1)];
    used[pattern] = true;
    used[reversed(pattern)] = true;
    return pattern;
  }

  private static int reversed(int pattern) {
    return Integer.reverse(pattern) >>> (Integer.SIZE - TILE);
  }

  private static CharGrid cut(CharGrid sheet, Point corner) {
    return CharGrid.of(
        IntStream.range(corner.y(), corner.y() + TILE)
            .mapToObj(y -> sheet.row(y).substring(corner.x(), corner.x() + TILE))
            .toList());
  }

  private static List<CharGrid> orientations(CharGrid grid) {
    return Stream.iterate(grid, CharGrid::turnedRight)
        .limit(4)
        .flatMap(turned -> Stream.of(turned, turned.transposed()))
        .toList();
  }
}
