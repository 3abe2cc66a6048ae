package aoc.year2024;

import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.toolkit.Search;
import aoc.year2024.Day21.Code;
import aoc.year2024.Day21.Move;
import com.google.auto.service.AutoService;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjLongConsumer;

/** Day 21 with no belief about which ways between keys are best: a search tries them all. */
@AutoService(Day.class)
public final class Day21Plain extends Day {
  /** Where an arm is, and the key last pressed on the keypad that steers it. */
  private record Arm(Point position, char lastOrder) {}

  private final Map<Move, Long> known = new HashMap<>();

  @Override
  public Object part1(Input input) {
    return complexity(Day21.parse(input), 3);
  }

  @Override
  public Object part2(Input input) {
    return complexity(Day21.parse(input), 26);
  }

  private long complexity(List<Code> codes, int robots) {
    long total = 0;
    for (Code code : codes) {
      char from = 'A';
      for (char to : code.keys().toCharArray()) {
        long presses = cost(new Move(Keypad.NUMERIC, from, to, robots));
        total = Math.addExact(total, Math.multiplyExact(code.number(), presses));
        from = to;
      }
    }
    return total;
  }

  private long cost(Move move) {
    if (move.robots() == 0 || move.from() == move.to()) {
      return 1;
    }
    Long cost = known.get(move);
    if (cost == null) {
      Arm start = new Arm(move.keypad().position(move.from()), 'A');
      Arm end = new Arm(move.keypad().position(move.to()), 'A');
      cost =
          Search.cheapest(List.of(start), (arm, next) -> orders(move, arm, next))
              .costTo(end::equals)
              .orElseThrow();
      known.put(move, cost);
    }
    return cost;
  }

  /** An arm may go to any key, but may press only the one that is wanted. */
  private void orders(Move move, Arm arm, ObjLongConsumer<Arm> next) {
    for (char order : "^v<>A".toCharArray()) {
      Point to = order == 'A' ? arm.position() : arm.position().step(Direction.of(order));
      char key = move.keypad().keyAt(to);
      if (order == 'A' ? key == move.to() : key != Keypad.GAP) {
        Move steering = new Move(Keypad.DIRECTIONAL, arm.lastOrder(), order, move.robots() - 1);
        next.accept(new Arm(to, order), cost(steering));
      }
    }
  }
}
