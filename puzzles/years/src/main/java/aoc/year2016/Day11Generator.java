package aoc.year2016;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/**
 * The generators and microchips of five elements, on the lower three floors. One pair is on the
 * first floor, and no chip is fried where it starts.
 *
 * <p>No chip lies on the second floor with its generator on the third, since then no generator
 * could get past it. All other such arrangements can be solved in both parts; there are few enough
 * to try them all.
 */
@AutoService(Generator.class)
public final class Day11Generator implements Generator {
  private static final List<String> FLOORS = List.of("first", "second", "third", "fourth");
  private static final int MOST_ELEMENTS = 5;

  /** The floors of an element's two items, counted from 0. */
  private record Element(int generator, int chip) {}

  private static final Element BLOCKING = new Element(2, 1);

  @Override
  public String generate(Choices choices) {
    List<Element> elements = new ArrayList<>(List.of(new Element(0, 0)));
    choices.list(
        Math.min(MOST_ELEMENTS - 1, choices.side(0, MOST_ELEMENTS - 1)),
        () -> elements.add(choices.pick(safeBeside(elements))));
    List<String> names = choices.distinct(elements.size(), () -> Names.word(choices) + "nium");
    List<List<String>> floors = choices.each(FLOORS, floor -> new ArrayList<>());
    for (int i = 0; i < elements.size(); i++) {
      floors.get(elements.get(i).generator()).add("a " + names.get(i) + " generator");
      floors.get(elements.get(i).chip()).add("a " + names.get(i) + "-compatible microchip");
    }
    return Layouts.numbered(
        choices.each(floors, items -> listed(choices.shuffled(items))),
        (floor, items) -> "The " + FLOORS.get(floor - 1) + " floor contains " + items + ".");
  }

  /** The places for one more element, at which it neither fries a chip nor has its own fried. */
  private static List<Element> safeBeside(List<Element> elements) {
    List<Element> places = new ArrayList<>();
    for (int generator = 0; generator < FLOORS.size() - 1; generator++) {
      for (int chip = 0; chip < FLOORS.size() - 1; chip++) {
        Element place = new Element(generator, chip);
        if (!place.equals(BLOCKING)
            && elements.stream().noneMatch(other -> fries(place, other) || fries(other, place))) {
          places.add(place);
        }
      }
    }
    return places;
  }

  private static boolean fries(Element one, Element other) {
    return other.chip() == one.generator() && other.chip() != other.generator();
  }

  private static String listed(List<String> items) {
    if (items.size() <= 2) {
      return items.isEmpty() ? "nothing relevant" : String.join(" and ", items);
    }
    int last = items.size() - 1;
    return String.join(", ", items.subList(0, last)) + ", and " + items.get(last);
  }
}
