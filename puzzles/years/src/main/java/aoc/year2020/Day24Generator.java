package aoc.year2020;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Walks to tiles near the middle. Each is a straight way with detours that cancel out, and its
 * steps are in any order. Some tiles are reached again by another walk, and so are flipped back.
 */
@AutoService(Generator.class)
public final class Day24Generator implements Generator {
  /** In order round a tile, so that each is opposite the third after it. */
  private static final List<String> STEPS = List.of("e", "se", "sw", "w", "nw", "ne");

  private static final int LONGEST_WALK = 22;

  private final List<List<String>> ways = new ArrayList<>();

  @Override
  public String generate(Choices choices) {
    int radius = choices.side(2, 16);
    double again = choices.rate(0.05);
    return choices.lines(
        choices.count(1, choices.between(310, 560)),
        () -> {
          List<String> way =
              !ways.isEmpty() && choices.chance(again) ? choices.pick(ways) : way(choices, radius);
          ways.add(way);
          return walk(choices, way, Math.min(LONGEST_WALK, radius + 6));
        });
  }

  /** A shortest way uses no more than two directions, which are next to each other. */
  private static List<String> way(Choices choices, int radius) {
    // There are more tiles far out than near the middle.
    int distance = Math.max(choices.between(0, radius), choices.between(0, radius));
    int direction = choices.between(0, STEPS.size() - 1);
    int turned = choices.between(0, distance);
    return IntStream.range(0, distance)
        .mapToObj(i -> step(i < turned ? direction + 1 : direction))
        .toList();
  }

  private static String walk(Choices choices, List<String> way, int longest) {
    List<String> steps = new ArrayList<>(way);
    int room = Math.max(0, longest - way.size()) / 3;
    choices.list(choices.between((room + 1) / 2, room), () -> steps.addAll(detour(choices)));
    return String.join("", choices.shuffled(steps));
  }

  /** There and back, or round a triangle. */
  private static List<String> detour(Choices choices) {
    int first = choices.between(0, STEPS.size() - 1);
    return choices.chance(0.5)
        ? List.of(step(first), step(first + 2), step(first + 4))
        : List.of(step(first), step(first + 3));
  }

  private static String step(int direction) {
    return STEPS.get(direction % STEPS.size());
  }
}
