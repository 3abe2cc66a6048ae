package aoc.year2021;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Day 13: Transparent Origami.
 *
 * <p>Techniques: sets, geometry.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Where does a fold at 7 take a dot at 10?</i>
 *
 * <p>It takes it to 4, which is twice 7 less 10, and leaves the dots before the crease where they
 * are. So the paper is only a set of dots, in which those that meet merge by themselves. Do not
 * assume that the crease is in the middle of the dots.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What do the dots look like when you draw them?</i>
 *
 * <p>Make all the folds, and print the dots with x across and y downwards. They form capital
 * letters, which are easiest to read with spaces for the background.
 */
@AutoService(Day.class)
public final class Day13 extends Day {
  private static final int LARGEST_COORDINATE = 1_000_000;
  private static final int LARGEST_PICTURE = 2000;

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of(
                "0,0\n8,1\n0,10\n8,9\n0,4\n0,5\n8,5\n1,7\n6,5\n3,5\n3,7\n\nfold along x=4\nfold along y=6\n")
            .part1(10)
            .part2("L"));
  }

  @Override
  public Object part1(Input input) {
    return folded(input, 1).size();
  }

  @Override
  public Object part2(Input input) {
    Set<Point> dots = folded(input, Integer.MAX_VALUE);
    IntSummaryStatistics xs = dots.stream().mapToInt(Point::x).summaryStatistics();
    IntSummaryStatistics ys = dots.stream().mapToInt(Point::y).summaryStatistics();
    Point corner = new Point(xs.getMin(), ys.getMin());
    Point size = new Point(xs.getMax() + 1, ys.getMax() + 1).minus(corner);
    if (Math.max(size.x(), size.y()) > LARGEST_PICTURE) {
      throw new DeclinedException("it draws at most " + LARGEST_PICTURE + " dots a side");
    }
    CharGrid picture = new CharGrid(size.x(), size.y(), '.');
    dots.forEach(dot -> picture.set(dot.minus(corner), '#'));
    return picture;
  }

  private static Set<Point> folded(Input input, int mostFolds) {
    List<List<Line>> sections = input.trimmed().paragraphs(2);
    Set<Point> dots = new HashSet<>();
    for (Line line : sections.get(0)) {
      int[] dot = line.ints("{},{}", 0, LARGEST_COORDINATE);
      dots.add(new Point(dot[0], dot[1]));
    }
    List<UnaryOperator<Point>> folds = sections.get(1).stream().map(Day13::fold).toList();
    for (UnaryOperator<Point> fold : folds.subList(0, Math.min(mostFolds, folds.size()))) {
      dots = dots.stream().map(fold).collect(Collectors.toSet());
    }
    return dots;
  }

  private static UnaryOperator<Point> fold(Line line) {
    List<Line> fields = line.fields("fold along {}={}");
    int crease = fields.get(1).toInt(0, LARGEST_COORDINATE);
    IntUnaryOperator mirror =
        at -> {
          if (at == crease) {
            throw line.error("a dot lies on this fold");
          }
          return crease - Math.abs(at - crease);
        };
    return switch (fields.get(0).text()) {
      case "x" -> dot -> new Point(mirror.applyAsInt(dot.x()), dot.y());
      case "y" -> dot -> new Point(dot.x(), mirror.applyAsInt(dot.y()));
      default -> throw fields.get(0).expected("x or y");
    };
  }
}
