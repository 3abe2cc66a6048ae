package aoc.year2020;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Day 21: Allergen Assessment.
 *
 * <p>Techniques: sets, constraint solving.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>If two foods list the same allergen, where must its ingredient be?</i>
 *
 * <p>In both. So an allergen's suspects are the intersection of the ingredients of all the foods
 * that list it; a food that does not list it tells you nothing. An ingredient that no allergen
 * suspects is safe. Count each of its appearances, not just the ingredient.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Is there an allergen with only one suspect?</i>
 *
 * <p>In real inputs there is. Settle it, strike its ingredient from the other allergens' suspects,
 * and repeat until all are settled. Then sort by the allergens' names, not the ingredients', and
 * join the ingredients with commas and no spaces.
 */
@AutoService(Day.class)
public final class Day21 extends Day {
  private record Food(List<String> ingredients, List<String> allergens) {
    static Food parse(Line line) {
      List<Line> fields = line.fields("{} (contains {})");
      return new Food(words(fields.get(0), " "), words(fields.get(1), ", "));
    }

    private static List<String> words(Line list, String separator) {
      return list.split(separator).stream().map(word -> word.only(Require.LETTERS)).toList();
    }
  }

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of(
                """
            zup kree mol (contains egg, nuts)
            kree vash zup tib (contains nuts)
            mol kree tib (contains egg)
            vash kree (contains egg)
            mol zup (contains nuts)
            """)
            .part1(7)
            .part2("kree,zup"));
  }

  @Override
  public Object part1(Input input) {
    List<Food> foods = foods(input);
    Set<String> suspected =
        suspects(foods).values().stream().flatMap(Set::stream).collect(Collectors.toSet());
    return foods.stream()
        .flatMap(food -> food.ingredients().stream())
        .filter(each -> !suspected.contains(each))
        .count();
  }

  @Override
  public Object part2(Input input) {
    Map<String, String> culprits =
        Matching.unique(suspects(foods(input)), "allergens to ingredients");
    return String.join(",", new TreeMap<>(culprits).values());
  }

  private static Map<String, Set<String>> suspects(List<Food> foods) {
    Map<String, Set<String>> suspects = new HashMap<>();
    for (Food food : foods) {
      for (String allergen : food.allergens()) {
        Set<String> remaining =
            suspects.computeIfAbsent(allergen, first -> new HashSet<>(food.ingredients()));
        remaining.retainAll(food.ingredients());
        if (remaining.isEmpty()) {
          throw new BadInputException(
              "the foods that contain " + allergen + " have no ingredient in common");
        }
      }
    }
    return suspects;
  }

  private static List<Food> foods(Input input) {
    return input.trimmed().lines().stream().map(Food::parse).toList();
  }
}
