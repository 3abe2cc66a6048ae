package aoc.year2020;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Day 20: Jurassic Jigsaw.
 *
 * <p>Techniques: grids, symmetry, backtracking.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Must you put the picture together to know its corners? How many tiles does one edge
 * fit?</i>
 *
 * <p>In real inputs an edge fits one other tile at most, and an edge on the outside fits none. So a
 * corner is a tile with exactly two edges that no other tile has. A tile may be flipped, so take an
 * edge and its reverse for the same, say by keeping whichever sorts first. Then count how often
 * each edge occurs among all tiles:
 *
 * <pre>{@code
 * edge of a tile   kept as   occurs
 * top     ##...    ##...     once
 * right   ..#.#    #.#..     twice: another tile has #.#.. or ..#.#
 * bottom  #..##    ##..#     twice
 * left    #.###    ###.#     once       two lone edges, so this is a corner
 * }</pre>
 *
 * <p>The product of the ids needs 64 bits.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Once one corner is laid down the right way round, how much choice is left for the tile
 * beside it?</i>
 *
 * <p>None. Write one function that gives all eight orientations of a grid: four turns, and the four
 * of its mirror image. Orient any corner so that its lone edges face up and left. Then fill the
 * square in reading order, each time with the unused tile, in the one orientation, that fits:
 *
 * <pre>{@code
 * A > B > C      >  its left column equals the right column of the tile before
 * v
 * D > E > F      v  its top row equals the bottom row of the tile above
 * v
 * G > H > I
 * }</pre>
 *
 * <p>Here edges must be equal as they stand, read downwards or to the right, and not reversed. Cut
 * the outer ring off every tile, and join what remains into one image.
 *
 * <p>Keep the monster as the offsets of its {@code #} signs; its blanks match anything. Try it at
 * every position, in each of the image's eight orientations, of which only one has any monsters.
 * Collect the pixels that monsters cover in a set, in case two overlap, and take their number from
 * that of all the image's {@code #}.
 *
 * <h2>The code</h2>
 *
 * <p>The whole square is laid once, for both parts. Pieces are filed by their left and top edges,
 * so those that can follow a piece are one look-up away. Real inputs fill the square without a
 * wrong step; where edges are ambiguous, the same search backs up.
 */
@AutoService(Day.class)
public final class Day20 extends Day {
  private static final CharGrid MONSTER =
      CharGrid.of(List.of("..................#.", "#....##....##....###", ".#..#..#..#..#..#..."));

  private static final int ORIENTATIONS = 8;
  private static final int WIDEST_TILE = 64;

  /** One tile in one orientation. Its edges are read downwards, or to the right. */
  private record Piece(
      int id, CharGrid pixels, String top, String bottom, String left, String right) {
    static Piece of(int id, CharGrid pixels) {
      int last = pixels.width() - 1;
      CharGrid columns = pixels.transposed();
      return new Piece(
          id, pixels, pixels.row(0), pixels.row(last), columns.row(0), columns.row(last));
    }
  }

  /** The finished square: the product of its corners' ids, and the tiles without their edges. */
  private record Picture(BigInteger corners, CharGrid image) {}

  private final Function<Input, Picture> picture = shared(Day20::assemble);

  @Override
  public List<Example> examples() {
    return List.of(Example.of(Day20Example.TILES).part1(416185).part2(45));
  }

  @Override
  public Object part1(Input input) {
    return picture.apply(input).corners();
  }

  @Override
  public Object part2(Input input) {
    for (CharGrid sea : picture.apply(input).image().orientations()) {
      Set<Point> monsters = monsterPixels(sea);
      if (!monsters.isEmpty()) {
        return sea.count('#') - monsters.size();
      }
    }
    throw new BadInputException("the image holds no sea monster");
  }

  private static Picture assemble(Input input) {
    Jigsaw jigsaw = Jigsaw.solved(pieces(input));
    int last = jigsaw.side - 1;
    BigInteger corners =
        Stream.of(jigsaw.at(0, 0), jigsaw.at(last, 0), jigsaw.at(0, last), jigsaw.at(last, last))
            .map(corner -> BigInteger.valueOf(corner.id()))
            .reduce(BigInteger.ONE, BigInteger::multiply);
    return new Picture(corners, jigsaw.image());
  }

  private static Set<Point> monsterPixels(CharGrid sea) {
    List<Point> body = MONSTER.findAll('#');
    Set<Point> covered = new HashSet<>();
    for (int y = 0; y + MONSTER.height() <= sea.height(); y++) {
      for (int x = 0; x + MONSTER.width() <= sea.width(); x++) {
        Point corner = new Point(x, y);
        if (liesAt(corner, body, sea)) {
          body.forEach(offset -> covered.add(corner.plus(offset)));
        }
      }
    }
    return covered;
  }

  private static boolean liesAt(Point corner, List<Point> body, CharGrid sea) {
    for (Point offset : body) {
      if (sea.get(corner.plus(offset)) != '#') {
        return false;
      }
    }
    return true;
  }

  /** Pieces laid in reading order. */
  private static final class Jigsaw {
    private final Budget budget =
        new Budget(20_000_000, "the tiles' edges are too ambiguous to assemble");
    private final List<Piece> laid = new ArrayList<>();
    private final Set<Integer> used = new HashSet<>();
    private final Map<String, List<Piece>> byLeft;
    private final Map<String, List<Piece>> byTop;
    private final int side;

    private Jigsaw(List<Piece> pieces, int side) {
      this.byLeft = pieces.stream().collect(groupingBy(Piece::left));
      this.byTop = pieces.stream().collect(groupingBy(Piece::top));
      this.side = side;
    }

    static Jigsaw solved(List<Piece> pieces) {
      int tiles = pieces.size() / ORIENTATIONS;
      int side = (int) Math.sqrt(tiles);
      Jigsaw jigsaw = new Jigsaw(pieces, side);
      if (side < 2 || side * side != tiles || !jigsaw.complete(jigsaw.firstCandidates(pieces))) {
        throw new BadInputException("the " + tiles + " tiles do not fit together into a square");
      }
      return jigsaw;
    }

    /**
     * A piece whose left and top edges fit no other tile must be a corner, so it may as well go
     * first.
     */
    private List<Piece> firstCandidates(List<Piece> pieces) {
      List<Piece> corners =
          pieces.stream()
              .filter(
                  piece ->
                      requireNonNull(byLeft.get(piece.left())).size() == 1
                          && requireNonNull(byTop.get(piece.top())).size() == 1)
              .toList();
      return corners.isEmpty() ? pieces : corners;
    }

    /** Tries each candidate in the next place, and says whether that led to a full square. */
    private boolean complete(List<Piece> candidates) {
      int place = laid.size();
      budget.spend(candidates.size());
      for (Piece piece : candidates) {
        boolean fitsAbove = place < side || laid.get(place - side).bottom().equals(piece.top());
        if (fitsAbove && used.add(piece.id())) {
          laid.add(piece);
          if (laid.size() == side * side || complete(followers())) {
            return true;
          }
          used.remove(laid.remove(place).id());
        }
      }
      return false;
    }

    /**
     * The pieces that fit the one before the next place, or at the start of a row the one above.
     */
    private List<Piece> followers() {
      int place = laid.size();
      return place % side == 0
          ? byTop.getOrDefault(laid.get(place - side).bottom(), List.of())
          : byLeft.getOrDefault(laid.get(place - 1).right(), List.of());
    }

    Piece at(int column, int row) {
      return laid.get(row * side + column);
    }

    /** The tiles joined, without their edges. */
    CharGrid image() {
      int inner = laid.get(0).pixels().width() - 2;
      List<String> rows = new ArrayList<>();
      for (int y = 0; y < side * inner; y++) {
        StringBuilder row = new StringBuilder();
        for (int column = 0; column < side; column++) {
          row.append(at(column, y / inner).pixels().row(1 + y % inner), 1, 1 + inner);
        }
        rows.add(row.toString());
      }
      return CharGrid.of(rows);
    }
  }

  /** Every tile in every orientation. */
  private static List<Piece> pieces(Input input) {
    List<Piece> pieces = new ArrayList<>();
    Set<Integer> ids = new HashSet<>();
    for (List<Line> block : input.trimmed().paragraphs()) {
      Line heading = block.get(0);
      List<Line> rows = block.subList(1, block.size());
      int id = heading.fields("Tile {}:").get(0).toInt(0, Integer.MAX_VALUE);
      int size = pieces.isEmpty() ? rows.size() : pieces.get(0).pixels().width();
      if (size < 3 || size > WIDEST_TILE || rows.size() != size || rows.get(0).length() != size) {
        throw heading.error(
            "expected square tiles of one size, from 3 to " + WIDEST_TILE + " pixels wide");
      }
      if (!ids.add(id)) {
        throw heading.error("a second tile with this id");
      }
      CharGrid.of(rows, ".#").orientations().forEach(pixels -> pieces.add(Piece.of(id, pixels)));
    }
    return pieces;
  }
}
