package aoc.year2019;

import static java.util.stream.Collectors.joining;

import aoc.years.Budget;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Packs a path of day 17 into a main routine and three functions. A path is a text with L and R for
 * turns, and F for each single step forward.
 */
final class MovementRoutine {
  private static final int LONGEST_LINE = 20;
  private static final int FUNCTIONS = 3;

  /** Calls have commas between them. */
  private static final int MOST_CALLS = (LONGEST_LINE + 1) / 2;

  private static final Pattern ACTION = Pattern.compile("[LR]|F+");

  private final String path;
  private final IntPredicate mayEndAt;
  private final List<String> functions = new ArrayList<>();
  private final Deque<String> calls = new ArrayDeque<>();
  private final Budget budget = new Budget(1_000_000, "the path can be cut up in too many ways");

  private MovementRoutine(String path, IntPredicate mayEndAt) {
    this.path = path;
    this.mayEndAt = mayEndAt;
  }

  /** The four lines to send. Functions end before a turn if they can, and anywhere otherwise. */
  static Optional<List<String>> pack(String path) {
    return new MovementRoutine(path, at -> at == path.length() || path.charAt(at) != 'F')
        .lines()
        .or(() -> new MovementRoutine(path, at -> true).lines());
  }

  private Optional<List<String>> lines() {
    if (!covers(0)) {
      return Optional.empty();
    }
    List<String> lines = new ArrayList<>(List.of(String.join(",", calls)));
    for (int i = 0; i < FUNCTIONS; i++) {
      lines.add(i < functions.size() ? written(functions.get(i)) : "L");
    }
    return Optional.of(lines);
  }

  /** The rest of the path starts with a known function, or else defines the next one. */
  private boolean covers(int from) {
    budget.spend(1);
    if (from == path.length() || calls.size() == MOST_CALLS) {
      return from == path.length();
    }
    for (int i = 0; i < functions.size(); i++) {
      if (path.startsWith(functions.get(i), from) && coversAfterCall(i, from)) {
        return true;
      }
    }
    for (int end = from + 1; functions.size() < FUNCTIONS && end <= path.length(); end++) {
      if (mayEndAt.test(end)) {
        String function = path.substring(from, end);
        if (written(function).length() > LONGEST_LINE) {
          break;
        }
        functions.add(function);
        if (coversAfterCall(functions.size() - 1, from)) {
          return true;
        }
        functions.remove(functions.size() - 1);
      }
    }
    return false;
  }

  private boolean coversAfterCall(int function, int from) {
    calls.addLast(Character.toString('A' + function));
    if (covers(from + functions.get(function).length())) {
      return true;
    }
    calls.removeLast();
    return false;
  }

  /** "RFFFL" is written "R,3,L". */
  private static String written(String function) {
    return ACTION
        .matcher(function)
        .results()
        .map(MatchResult::group)
        .map(action -> action.startsWith("F") ? "" + action.length() : action)
        .collect(joining(","));
  }
}
