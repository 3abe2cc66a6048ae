package aoc.year2019;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Direction;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A program that shows a scaffold, and runs any movement routine on it. The scaffold is the path of
 * three planted functions, called so that the path meets itself only in clean crossings. Its
 * stretches have even lengths, so no two lie side by side. Each tile has some dust, and the total
 * is reported if the robot has been everywhere.
 */
@AutoService(Generator.class)
public final class Day17Generator implements Generator {
  /** In the view, -1 ends a row, 0 is space, 1 is clean scaffold, and more is dust. */
  private static final String ROBOT =
      """
             add =0 =1 [asleep]  // With a 2 at address 0 this is a product.
             base end; call show; jnz [asleep] stop
             print Main:; call read main
             print Function A:; call read functions
             print Function B:; call read functions+LINE
             print Function C:; call read functions+LINE+LINE
             print Continuous video feed?; call read answer
             print

    invoke:  load main [call] [c]; add [c] -65 [c]  // From A to C
             lt [c] 0 [t]; jnz [t] refuse; lt [c] 3 [t]; jz [t] refuse
             mul [c] LINE [next]
    action:  load functions [next] [c]; add [next] 1 [next]
             eq [c] 76 [t]; jnz [t] left            // L
             eq [c] 82 [t]; jnz [t] right           // R
             eq [c] COMMA [t]; jnz [t] walk; eq [c] NEWLINE [t]; jnz [t] walk
             add [c] -48 [c]                        // A digit
             lt [c] 0 [t]; jnz [t] refuse; lt [c] 10 [t]; jz [t] refuse
             mul [steps] 10 [steps]; add [steps] [c] [steps]; jump action
    left:    add [heading] 2 [heading]
    right:   load turned [heading] [heading]; jnz [steps] refuse
             load functions [next] [c]; lt COMMA [c] [t]; jz [t] action
    refuse:  print That is not a valid routine.
    stop:    halt

    walk:    jz [steps] walked; add [steps] -1 [steps]
             load strides [heading] [t]; add [robot] [t] [robot]
             load view [robot] [tile]; lt [tile] 1 [t]; jnz [t] fall
             eq [tile] 1 [t]; jnz [t] walk
             add [dust] [tile] [dust]; store 1 view [robot]; add [dusty] -1 [dusty]; jump walk
    fall:    copy 4 [heading]; call show; halt
    walked:  eq [answer] 121 [t]; jz [t] unseen; call show  // y
    unseen:  eq [c] COMMA [t]; jnz [t] action
             load main+1 [call] [c]; add [call] 2 [call]
             eq [c] COMMA [t]; jnz [t] invoke; eq [c] NEWLINE [t]; jz [t] refuse
             call show; jnz [dusty] stop; out [dust]; halt

    // Reads a line to the address $1.
    read:    copy 0 $2
    letter:  eq $2 LINE $3; jnz $3 refuse
             in $3; store $3 $1 $2; add $2 1 $2
             eq $3 NEWLINE $3; jz $3 letter; return

    show:    copy 0 $1
    cell:    load view $1 $2; lt $2 0 $3; jnz $3 symbol
             lt 0 $2 $2; eq $1 [robot] $3; jz $3 symbol; add [heading] 2 $2
    symbol:  load symbols+1 $2 $2; out $2
             add $1 1 $1; lt $1 CELLS $3; jnz $3 cell
             print; return

             vars asleep call next c t steps heading tile dust
    turned:  data 1 2 3 0 1 2
    """;

  private static final int LONGEST_LINE = 20;
  private static final int MOST_CALLS = 10;
  private static final int WIDEST = 60;

  private record Move(char turn, int steps) {
    @Override
    public String toString() {
      return turn + "," + steps;
    }
  }

  /**
   * A way from the origin: every tile in order, and the tiles at which it starts, turns or ends.
   */
  private record Path(List<Point> tiles, List<Point> corners, Direction heading) {
    static final Path START = new Path(List.of(Point.ORIGIN), List.of(Point.ORIGIN), Direction.UP);

    /** The longer path, unless it would touch a corner or make one on the scaffold. */
    Optional<Path> then(List<Move> function) {
      List<Point> walked = new ArrayList<>(tiles);
      List<Point> stops = new ArrayList<>(corners);
      Direction way = heading;
      for (Move move : function) {
        way = move.turn() == 'L' ? way.turnLeft() : way.turnRight();
        Point from = stops.get(stops.size() - 1);
        Point to = from.step(way, move.steps());
        if (walked.contains(to)) {
          return Optional.empty();
        }
        for (int step = 1; step <= move.steps(); step++) {
          if (stops.contains(from.step(way, step))) {
            return Optional.empty();
          }
          walked.add(from.step(way, step));
        }
        stops.add(to);
      }
      return Optional.of(new Path(walked, stops, way));
    }

    int crossings() {
      return tiles.size() - new HashSet<>(tiles).size();
    }
  }

  @Override
  public String generate(Choices choices) {
    int calls = Math.min(MOST_CALLS, choices.count(3, MOST_CALLS));
    Path path = choices.until(() -> path(choices, calls), Optional::isPresent).orElseThrow();
    CharGrid scaffold = CharGrid.ofPoints(path.corners());
    Point start =
        new Point(
            -path.corners().stream().mapToInt(Point::x).min().orElseThrow(),
            -path.corners().stream().mapToInt(Point::y).min().orElseThrow());
    path.tiles().forEach(tile -> scaffold.set(start.plus(tile), '#'));
    int stride = scaffold.width() + 1;
    List<Integer> view = new ArrayList<>();
    for (Point tile : scaffold.points()) {
      view.add(scaffold.get(tile) == '#' ? choices.between(1000, 5000) : 0);
      if (tile.x() == scaffold.width() - 1) {
        view.add(-1);
      }
    }
    int robot = start.y() * stride + start.x();
    view.set(robot, 1);
    int line = LONGEST_LINE + 1;
    return new Assembler(choices)
        .define("LINE", line)
        .define("CELLS", view.size())
        .define("COMMA", ',')
        .define("NEWLINE", '\n')
        .code(ROBOT)
        .code("robot: data %s; dusty: data %s", robot, scaffold.count('#') - 1)
        .data("strides", List.of(-stride, 1, stride, -1))
        .data("symbols", "\n.#^>v<X".chars().boxed().toList())
        .data("main", Collections.nCopies(line, 0))
        .data("functions", Collections.nCopies(3 * line, 0))
        .data("answer", Collections.nCopies(line, 0))
        .data("spaceAbove", Collections.nCopies(stride, 0))
        .data("view", view)
        .data("spaceBelow", Collections.nCopies(stride, 0))
        .assemble();
  }

  /** A path of so many calls of three new functions, if it uses them all, and is compact. */
  private static Optional<Path> path(Choices choices, int calls) {
    List<List<Move>> functions = choices.list(3, () -> function(choices));
    Set<List<Move>> used = new HashSet<>();
    Path path = Path.START;
    for (int call = 0; call < calls; call++) {
      Path before = path;
      Optional<List<Move>> fitting =
          choices.shuffled(functions).stream()
              .filter(each -> before.then(each).isPresent())
              .findFirst();
      if (fitting.isEmpty()) {
        return Optional.empty();
      }
      used.add(fitting.get());
      path = path.then(fitting.get()).orElseThrow();
    }
    CharGrid bounds = CharGrid.ofPoints(path.corners());
    boolean compact =
        Math.max(bounds.width(), bounds.height()) <= WIDEST && path.crossings() >= calls / 2;
    return used.size() == 3 && compact ? Optional.of(path) : Optional.empty();
  }

  private static List<Move> function(Choices choices) {
    return choices.until(
        () ->
            choices.list(
                choices.between(3, 5),
                () -> new Move(choices.pick("RL"), 2 * choices.between(2, 6))),
        moves -> Layouts.joined(",", moves).length() <= LONGEST_LINE);
  }
}
