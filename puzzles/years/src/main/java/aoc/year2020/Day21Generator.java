package aoc.year2020;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Graphs;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Foods that list one to three allergens, with made-up names throughout. Allergen number i is in
 * ingredient number i, and each has a <em>witness</em>: a food that lists it and no later one. The
 * witness lacks every later ingredient that the allergen's other foods have in common. So the first
 * allergen has one suspect, and each of the others has one once those before it are settled.
 */
@AutoService(Generator.class)
public final class Day21Generator implements Generator {
  private static final int MOST_ALLERGENS = 8;
  private static final int MOST_SAFE = 400;

  private record Food(List<Integer> ingredients, List<Integer> allergens) {}

  @Override
  public String generate(Choices choices) {
    int allergens = Math.min(MOST_ALLERGENS, choices.count(2, MOST_ALLERGENS));
    int ingredients = allergens + Math.min(MOST_SAFE, choices.side(2, 200 - MOST_ALLERGENS));
    List<Food> foods =
        choices.each(
            Graphs.nodes(allergens), own -> food(choices, ingredients, allergens, own, own));
    foods.addAll(
        choices.list(
            choices.count(1, choices.between(25, 36)),
            () ->
                food(
                    choices,
                    ingredients,
                    allergens,
                    choices.between(0, allergens - 1),
                    allergens - 1)));
    Graphs.nodes(allergens).forEach(allergen -> clearSuspects(foods, allergen));
    List<String> names = Names.labels(choices, ingredients, Names.CONSONANTS, 3, 8);
    List<String> allergenNames = choices.distinct(allergens, () -> Names.word(choices));
    return String.join(
        "\n",
        choices.each(
            choices.shuffled(foods),
            food ->
                "%s (contains %s)"
                    .formatted(
                        String.join(" ", choices.shuffled(named(food.ingredients(), names))),
                        String.join(", ", named(food.allergens(), allergenNames)))));
  }

  /** A food that lists one given allergen, and perhaps others up to the {@code last}. */
  private static Food food(Choices choices, int ingredients, int allergens, int given, int last) {
    Set<Integer> listed =
        new TreeSet<>(choices.list(choices.between(0, 2), () -> choices.between(0, last)));
    listed.add(given);
    double share = choices.between(17, 42) / 100.0;
    List<Boolean> has =
        choices.each(
            Graphs.nodes(ingredients), each -> choices.chance(each < allergens ? 0.75 : share));
    return new Food(
        new ArrayList<>(
            Graphs.nodes(ingredients).stream()
                .filter(each -> has.get(each) || listed.contains(each))
                .toList()),
        List.copyOf(listed));
  }

  private static void clearSuspects(List<Food> foods, int allergen) {
    List<Integer> witness = foods.get(allergen).ingredients();
    Set<Integer> suspects = new HashSet<>(witness);
    foods.stream()
        .filter(food -> food.allergens().contains(allergen))
        .forEach(food -> suspects.retainAll(food.ingredients()));
    witness.removeIf(each -> each > allergen && suspects.contains(each));
  }

  private static List<String> named(List<Integer> numbers, List<String> names) {
    return numbers.stream().map(names::get).sorted().toList();
  }
}
