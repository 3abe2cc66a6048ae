package aoc.year2021;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Two amphipods of each kind in any order, at every size. Some orders cannot be organized once the
 * diagram is unfolded, so a search that ignores energy looks for a way first.
 */
@AutoService(Generator.class)
public final class Day23Generator implements Generator {
  private static final String KINDS = "ABCD";
  private static final String EMPTY_HALLWAY = "...........";
  private static final List<Integer> WAITING_SPOTS = List.of(0, 1, 3, 5, 7, 9, 10);

  /** What part 2 puts in the middle of each room. */
  private static final List<String> FOLDED = List.of("DD", "CB", "BA", "AC");

  /** The hallway, and for each room those that have yet to leave it, from the top down. */
  private record Burrow(String hallway, List<String> leavers) {
    Burrow with(int spot, char occupant) {
      return new Burrow(
          hallway.substring(0, spot) + occupant + hallway.substring(spot + 1), leavers);
    }

    Burrow afterLeaving(int room, int spot) {
      List<String> rest = new ArrayList<>(leavers);
      rest.set(room, leavers.get(room).substring(1));
      return new Burrow(hallway, rest).with(spot, leavers.get(room).charAt(0));
    }

    /** Sends home all that can go, which never does harm. */
    Burrow settled() {
      for (int spot : WAITING_SPOTS) {
        int home = KINDS.indexOf(hallway.charAt(spot));
        if (home >= 0 && leavers.get(home).isEmpty() && with(spot, '.').isClear(home, spot)) {
          return with(spot, '.').settled();
        }
      }
      return this;
    }

    boolean isClear(int room, int spot) {
      int door = 2 + 2 * room;
      return hallway.regionMatches(
          Math.min(door, spot), EMPTY_HALLWAY, 0, Math.abs(door - spot) + 1);
    }
  }

  @Override
  public String generate(Choices choices) {
    List<String> order =
        choices.until(
            () -> choices.shuffled(List.of("B", "C", "D", "A", "B", "C", "D", "A")),
            kinds -> isSolvable(kinds, List.of("", "", "", "")) && isSolvable(kinds, FOLDED));
    return "#############\n#...........#\n###%s#%s#%s#%s###\n  #%s#%s#%s#%s#\n  #########"
        .formatted(order.toArray());
  }

  private static boolean isSolvable(List<String> order, List<String> middles) {
    List<String> leavers = new ArrayList<>();
    for (int room = 0; room < KINDS.length(); room++) {
      String all = order.get(room) + middles.get(room) + order.get(room + KINDS.length());
      leavers.add(all.replaceFirst(KINDS.charAt(room) + "+$", ""));
    }
    return canFinish(new Burrow(EMPTY_HALLWAY, leavers), new HashSet<>());
  }

  private static boolean canFinish(Burrow burrow, Set<Burrow> seen) {
    if (!seen.add(burrow)) {
      return false;
    }
    for (int room = 0; room < KINDS.length(); room++) {
      for (int spot : WAITING_SPOTS) {
        if (!burrow.leavers().get(room).isEmpty()
            && burrow.isClear(room, spot)
            && canFinish(burrow.afterLeaving(room, spot).settled(), seen)) {
          return true;
        }
      }
    }
    return burrow.hallway().equals(EMPTY_HALLWAY)
        && burrow.leavers().stream().allMatch(String::isEmpty);
  }
}
