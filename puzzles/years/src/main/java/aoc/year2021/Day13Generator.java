package aoc.year2021;

import static java.util.stream.Collectors.joining;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Lettering;
import com.google.auto.service.AutoService;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Eight letters on paper that is unfolded again and again, with each dot landing on either side of
 * each crease, and never on one. Every fold halves the paper, but the dots need not reach its edge.
 */
@AutoService(Generator.class)
public final class Day13Generator implements Generator {
  private static final int LETTERS = 8;

  /** The paper when it is all folded up. */
  private static final int WIDTH = 40;

  private static final int HEIGHT = 6;

  @Override
  public String generate(Choices choices) {
    List<Integer> xs = creases(choices, WIDTH, 5);
    List<Integer> ys = creases(choices, HEIGHT, 7);
    List<Point> lit = Lettering.SMALL.word(choices, LETTERS);
    UnaryOperator<Point> unfold =
        dot -> new Point(unfolded(choices, dot.x(), xs), unfolded(choices, dot.y(), ys));
    List<Point> placed = choices.each(lit, unfold);
    placed.addAll(
        choices.list(
            choices.count(0, choices.between(600, 750)), () -> unfold.apply(choices.pick(lit))));
    // Twins meet at the first fold, which part 1 has to notice.
    int first = xs.get(xs.size() - 1);
    Set<Point> dots = new LinkedHashSet<>(placed);
    dots.addAll(
        choices.list(
            choices.count(1, 130),
            () -> {
              Point dot = choices.pick(placed);
              return new Point(2 * first - dot.x(), dot.y());
            }));
    return choices.shuffled(List.copyOf(dots)).stream()
            .map(dot -> dot.x() + "," + dot.y() + "\n")
            .collect(joining())
        + folds(xs, ys);
  }

  /** The creases of one axis, from the last fold to the first. */
  private static List<Integer> creases(Choices choices, int last, int real) {
    return Stream.iterate(last, crease -> 2 * crease + 1)
        .limit(Math.min(real, choices.side(1, real)))
        .toList();
  }

  private static int unfolded(Choices choices, int folded, List<Integer> creases) {
    int place = folded;
    for (int crease : creases) {
      place = choices.chance(0.5) ? 2 * crease - place : place;
    }
    return place;
  }

  /** The axes take turns for as long as both have creases left. */
  private static String folds(List<Integer> xs, List<Integer> ys) {
    StringBuilder folds = new StringBuilder();
    for (int i = 1; i <= Math.max(xs.size(), ys.size()); i++) {
      if (i <= xs.size()) {
        folds.append("\nfold along x=").append(xs.get(xs.size() - i));
      }
      if (i <= ys.size()) {
        folds.append("\nfold along y=").append(ys.get(ys.size() - i));
      }
    }
    return folds.toString();
  }
}
