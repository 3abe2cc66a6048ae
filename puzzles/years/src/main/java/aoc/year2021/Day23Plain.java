package aoc.year2021;

import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.Search;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.ObjLongConsumer;

/**
 * Day 23 as a search over whole burrows, each a text: the hallway, and then the rooms row by row.
 * Every move costs its full energy.
 */
@AutoService(Day.class)
public final class Day23Plain extends Day {

  @Override
  public Object part1(Input input) {
    return leastEnergy(Day23.folded(input));
  }

  @Override
  public Object part2(Input input) {
    return leastEnergy(Day23.unfolded(input));
  }

  private static long leastEnergy(List<String> rows) {
    String hallway = ".".repeat(Day23.HALLWAY);
    String goal = hallway + "ABCD".repeat(rows.size());
    return Search.cheapest(List.of(hallway + String.join("", rows)), Day23Plain::moves)
        .costTo(goal::equals)
        .orElseThrow(Day23::stuck);
  }

  private static void moves(String burrow, ObjLongConsumer<String> move) {
    for (int room = 0; room < Day23.ROOMS; room++) {
      int free = 0;
      boolean strangers = false;
      for (int cell = cell(room, 1); cell < burrow.length(); cell += Day23.ROOMS) {
        free += burrow.charAt(cell) == '.' ? 1 : 0;
        strangers |= burrow.charAt(cell) != '.' && burrow.charAt(cell) != 'A' + room;
      }
      for (int spot = 0; spot < Day23.HALLWAY; spot++) {
        boolean atDoor = spot % 2 == 0 && spot > 0 && spot < Day23.HALLWAY - 1;
        if (atDoor || !isClearBetween(burrow, spot, Day23.door(room))) {
          continue;
        }
        int walk = Math.abs(spot - Day23.door(room));
        if (strangers && burrow.charAt(spot) == '.') {
          offer(burrow, cell(room, free + 1), spot, walk + free + 1, move);
        } else if (!strangers && burrow.charAt(spot) == 'A' + room) {
          offer(burrow, spot, cell(room, free), walk + free, move);
        }
      }
    }
  }

  private static int cell(int room, int depth) {
    return Day23.HALLWAY + (depth - 1) * Day23.ROOMS + room;
  }

  private static boolean isClearBetween(String burrow, int from, int to) {
    for (int space = Math.min(from, to) + 1; space < Math.max(from, to); space++) {
      if (burrow.charAt(space) != '.') {
        return false;
      }
    }
    return true;
  }

  private static void offer(
      String burrow, int from, int to, long steps, ObjLongConsumer<String> move) {
    char[] cells = burrow.toCharArray();
    cells[to] = cells[from];
    cells[from] = '.';
    move.accept(new String(cells), steps * Day23.ENERGY[cells[to] - 'A']);
  }
}
