package aoc.year2020;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Grid;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Day 20: Jurassic Jigsaw.
 *
 * <p>An edge is a number, so the pieces that can follow a piece are one look-up away. In real
 * inputs an edge fits only one other tile and the square fills without a wrong step; where edges
 * are ambiguous, the same search backs up. Monsters are marked, not counted, so they may overlap.
 */
@AutoService(Day.class)
public final class Day20 extends Day {
  private static final List<String> MONSTER =
      List.of("..................#.", "#....##....##....###", ".#..#..#..#..#..#...");

  /** One tile in one orientation. */
  private record Piece(int id, Picture picture, long top, long bottom, long left, long right) {
    static Piece of(int id, Picture picture) {
      int last = picture.size() - 1;
      return new Piece(
          id, picture, picture.row(0), picture.row(last), picture.column(0), picture.column(last));
    }
  }

  @Override
  public List<Example> examples() {
    return List.of(Example.of(Day20Example.TILES).part1(416185).part2(45));
  }

  @Override
  public Object part1(Input input) {
    Jigsaw jigsaw = Jigsaw.solved(input);
    int last = jigsaw.side - 1;
    return Stream.of(jigsaw.at(0, 0), jigsaw.at(last, 0), jigsaw.at(0, last), jigsaw.at(last, last))
        .map(corner -> BigInteger.valueOf(corner.id()))
        .reduce(BigInteger.ONE, BigInteger::multiply);
  }

  @Override
  public Object part2(Input input) {
    for (Picture sea : Jigsaw.solved(input).image().orientations()) {
      BitSet monsters = monsterPixels(sea);
      if (!monsters.isEmpty()) {
        long dark =
            IntStream.range(0, sea.size() * sea.size())
                .filter(at -> sea.pixels().at(at % sea.size(), at / sea.size()))
                .count();
        return dark - monsters.cardinality();
      }
    }
    throw new BadInputException("the image holds no sea monster");
  }

  private static BitSet monsterPixels(Picture sea) {
    int width = MONSTER.get(0).length();
    int[] body =
        IntStream.range(0, width * MONSTER.size())
            .filter(at -> MONSTER.get(at / width).charAt(at % width) == '#')
            .toArray();
    BitSet marked = new BitSet();
    for (int y = 0; y + MONSTER.size() <= sea.size(); y++) {
      for (int x = 0; x + width <= sea.size(); x++) {
        int found = 0;
        while (found < body.length
            && sea.pixels().at(x + body[found] % width, y + body[found] / width)) {
          found++;
        }
        for (int i = 0; found == body.length && i < found; i++) {
          marked.set((y + body[i] / width) * sea.size() + x + body[i] % width);
        }
      }
    }
    return marked;
  }

  private static List<Piece> pieces(Input input) {
    List<Piece> pieces = new ArrayList<>();
    Set<Integer> ids = new HashSet<>();
    for (List<Line> block : input.trimmed().paragraphs()) {
      Line heading = block.get(0);
      int id = heading.fields("Tile {}:").get(0).toInt(0, Integer.MAX_VALUE);
      int size = pieces.isEmpty() ? block.size() - 1 : pieces.get(0).picture().size();
      if (size < 3
          || size > Long.SIZE
          || block.size() - 1 != size
          || block.get(1).text().length() != size) {
        throw heading.error("expected square tiles of one size, from 3 to 64 pixels wide");
      }
      if (!ids.add(id)) {
        throw heading.error("a second tile with this id");
      }
      Grid tile = Grid.of(block.subList(1, block.size()), ".#");
      new Picture(size, (x, y) -> tile.at(x, y) == '#')
          .orientations()
          .forEach(picture -> pieces.add(Piece.of(id, picture)));
    }
    return pieces;
  }

  /** Pieces laid in reading order. */
  private static final class Jigsaw {
    private final Budget budget =
        new Budget(20_000_000, "the tiles' edges are too ambiguous to assemble");
    private final List<Piece> laid = new ArrayList<>();
    private final Set<Integer> used = new HashSet<>();
    private final Map<Long, List<Piece>> byLeft;
    private final Map<Long, List<Piece>> byTop;
    private final int side;

    private Jigsaw(List<Piece> pieces, int side) {
      this.byLeft = pieces.stream().collect(groupingBy(Piece::left));
      this.byTop = pieces.stream().collect(groupingBy(Piece::top));
      this.side = side;
    }

    static Jigsaw solved(Input input) {
      List<Piece> pieces = pieces(input);
      int tiles = pieces.size() / 8;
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
        if ((place < side || laid.get(place - side).bottom() == piece.top())
            && used.add(piece.id())) {
          laid.add(piece);
          if (laid.size() == side * side || complete(followers())) {
            return true;
          }
          used.remove(laid.remove(place).id());
        }
      }
      return false;
    }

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
    Picture image() {
      int inner = laid.get(0).picture().size() - 2;
      return new Picture(
          side * inner,
          (x, y) -> at(x / inner, y / inner).picture().pixels().at(x % inner + 1, y % inner + 1));
    }
  }
}
