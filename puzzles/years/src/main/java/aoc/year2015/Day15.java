package aoc.year2015;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Day 15: Science for Hungry People.
 *
 * <p>Techniques: brute force, combinatorics.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>In how many ways can the teaspoons be shared among the ingredients?</i>
 *
 * <p>Four ingredients share 100 teaspoons in only 176,851 ways, so try them all, with the last
 * ingredient taking what the others leave. Raise each negative total to zero before you multiply,
 * or two negative ones will make a fine score.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Which of the recipes that you tried are still allowed?</i>
 *
 * <p>Try the same recipes, add up the calories of each like any other property, and skip it unless
 * they are exactly right. They are still no factor of the score.
 */
@AutoService(Day.class)
public final class Day15 extends Day {
  private static final int TEASPOONS = 100;
  private static final int MEAL = 500;
  private static final int MOST_INGREDIENTS = 5;

  /** The properties are capacity, durability, flavor and texture, and then this one. */
  private static final int CALORIES = 4;

  private static final long NONE = -1;

  private record Scores(long best, long bestMeal) {}

  private final Function<Input, Scores> scores =
      shared(input -> new Kitchen(parse(input)).tryAll());

  @Override
  public List<Example> examples() {
    // With x of the first, the score is x * x * (100 - x) * (100 - x). A meal has x = 25.
    return List.of(
        Example.of(
                "Oats: capacity 1, durability 1, flavor 0, texture 0, calories 8\nHoney: capacity 0, durability 0, flavor 1, texture 1, calories 4\n")
            .part1(6_250_000)
            .part2(3_515_625));
  }

  @Override
  public Object part1(Input input) {
    return scores.apply(input).best();
  }

  @Override
  public Object part2(Input input) {
    long score = scores.apply(input).bestMeal();
    if (score == NONE) {
      throw new BadInputException("no cookie has exactly " + MEAL + " calories");
    }
    return score;
  }

  private static List<int[]> parse(Input input) {
    List<int[]> ingredients = new ArrayList<>();
    for (Line line : input.trimmed().lines()) {
      List<Line> fields = line.fields("{}: {}");
      fields.get(0).only(Names.LETTERS + " ");
      ingredients.add(
          fields
              .get(1)
              .ints("capacity {}, durability {}, flavor {}, texture {}, calories {}", -500, 500));
    }
    if (ingredients.isEmpty()) {
      throw new BadInputException("expected some ingredients");
    }
    if (ingredients.size() > MOST_INGREDIENTS) {
      throw new DeclinedException("it mixes at most " + MOST_INGREDIENTS + " ingredients");
    }
    return ingredients;
  }

  private static final class Kitchen {
    private final List<int[]> ingredients;
    private long best = NONE;
    private long bestMeal = NONE;

    Kitchen(List<int[]> ingredients) {
      this.ingredients = ingredients;
    }

    Scores tryAll() {
      mix(0, TEASPOONS, new int[CALORIES + 1]);
      return new Scores(best, bestMeal);
    }

    private void mix(int index, int spoonsLeft, int[] totals) {
      int[] ingredient = ingredients.get(index);
      if (index == ingredients.size() - 1) {
        taste(totals, ingredient, spoonsLeft);
        return;
      }
      int[] bowl = totals.clone();
      for (int spoons = 0; spoons <= spoonsLeft; spoons++) {
        mix(index + 1, spoonsLeft - spoons, bowl);
        for (int property = 0; property <= CALORIES; property++) {
          bowl[property] += ingredient[property];
        }
      }
    }

    private void taste(int[] totals, int[] last, int spoons) {
      long score = 1;
      for (int property = 0; property < CALORIES; property++) {
        score *= Math.max(0, totals[property] + spoons * last[property]);
      }
      best = Math.max(best, score);
      if (totals[CALORIES] + spoons * last[CALORIES] == MEAL) {
        bestMeal = Math.max(bestMeal, score);
      }
    }
  }
}
