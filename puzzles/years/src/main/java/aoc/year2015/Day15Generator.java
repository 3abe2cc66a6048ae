package aoc.year2015;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Graphs;
import aoc.years.invent.Layouts;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Four ingredients, at every size. Each is good for one property and may spoil others, so that some
 * recipes have two negative totals. They are drawn again until a recipe of 500 calories scores.
 */
@AutoService(Generator.class)
public final class Day15Generator implements Generator {
  private static final int PROPERTIES = 4;
  private static final int CALORIES = PROPERTIES;
  private static final int TEASPOONS = 100;
  private static final int MEAL = 500;

  @Override
  public String generate(Choices choices) {
    List<List<Integer>> ingredients =
        choices.until(
            () -> choices.each(Graphs.nodes(PROPERTIES), best -> ingredient(choices, best)),
            Day15Generator::makeAMeal);
    List<String> names = choices.distinct(ingredients.size(), () -> Names.proper(choices));
    return Layouts.numbered(
        choices.shuffled(ingredients),
        (number, values) ->
            names.get(number - 1)
                + ": capacity %s, durability %s, flavor %s, texture %s, calories %s"
                    .formatted(values.toArray()));
  }

  /** The four properties, and then the calories. */
  private static List<Integer> ingredient(Choices choices, int best) {
    List<Integer> values =
        choices.each(
            Graphs.nodes(PROPERTIES),
            property ->
                property == best
                    ? choices.between(2, 5)
                    : choices.chance(0.35) ? -choices.between(1, 3) : 0);
    // Calories lie on both sides of what a meal has per teaspoon.

    values.add(MEAL / TEASPOONS + choices.between(-4, 4));
    return values;
  }

  private static boolean makeAMeal(List<List<Integer>> ingredients) {
    for (int a = 1; a < TEASPOONS; a++) {
      for (int b = 1; a + b < TEASPOONS; b++) {
        for (int c = 1; a + b + c < TEASPOONS; c++) {
          int[] recipe = {a, b, c, TEASPOONS - a - b - c};
          if (total(ingredients, recipe, CALORIES) == MEAL
              && IntStream.range(0, PROPERTIES)
                  .allMatch(each -> total(ingredients, recipe, each) > 0)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private static int total(List<List<Integer>> ingredients, int[] recipe, int property) {
    int total = 0;
    for (int i = 0; i < recipe.length; i++) {
      total += recipe[i] * ingredients.get(i).get(property);
    }
    return total;
  }
}
