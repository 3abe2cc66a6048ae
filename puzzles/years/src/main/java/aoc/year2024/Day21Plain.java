package aoc.year2024;

import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.toolkit.Search;
import com.google.auto.service.AutoService;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Day 21 with no belief about which ways between keys are best: a search tries them all. */
@AutoService(Day.class)
public final class Day21Plain extends Day {
  /** Moving a robot's arm between keys and pressing, with so many robots between it and you. */
  private record Press(String keypad, char from, char to, int robots) {}

  /** Where an arm is, and the key last pressed on the keypad that steers it. */
  private record Arm(Point position, char lastOrder) {}

  private final Map<Press, Long> prices = new HashMap<>();

  @Override
  public Object part1(Input input) {
    return complexity(input, 2);
  }

  @Override
  public Object part2(Input input) {
    return complexity(input, 25);
  }

  private long complexity(Input input, int robots) {
    long total = 0;
    for (Line code : input.trimmed().lines()) {
      long number = Day21.numericPart(code);
      char from = 'A';
      for (char to : code.text().toCharArray()) {
        total =
            Math.addExact(
                total,
                Math.multiplyExact(number, price(new Press(Day21.NUMERIC, from, to, robots))));
        from = to;
      }
    }
    return total;
  }

  private long price(Press press) {
    if (press.robots() < 0 || press.from() == press.to()) {
      return 1;
    }
    Long price = prices.get(press);
    if (price == null) {
      price = search(press);
      prices.put(press, price);
    }
    return price;
  }

  private long search(Press press) {
    CharGrid keys = CharGrid.of(List.of(press.keypad().split("(?<=\\G...)", -1)));
    return Search.<Arm>cheapest(
            List.of(new Arm(keys.find(press.from()), 'A')),
            (arm, move) -> {
              for (char order : "^v<>A".toCharArray()) {
                Point next =
                    order == 'A' ? arm.position() : arm.position().step(Direction.of(order));
                if (order == 'A' ? keys.get(next) == press.to() : keys.get(next) > ' ') {
                  move.accept(
                      new Arm(next, order),
                      price(
                          new Press(
                              Day21.DIRECTIONAL, arm.lastOrder(), order, press.robots() - 1)));
                }
              }
            })
        .costTo(new Arm(keys.find(press.to()), 'A')::equals)
        .orElseThrow();
  }
}
