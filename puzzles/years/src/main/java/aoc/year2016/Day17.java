package aoc.year2016;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.years.Budget;
import aoc.years.Md5;
import com.google.auto.service.AutoService;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Day 17: Two Steps Forward.
 *
 * <p>Techniques: breadth-first search, depth-first search, hashing.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>If you come back to a room, are you in the same situation as before?</i>
 *
 * <p>No, since the doors depend on the whole path. So search over paths, and keep no set of visited
 * rooms. Take paths from a queue, shortest first, and add each one's extensions through open doors
 * that stay within the grid. The first to reach the vault is the answer.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Can a path go on for ever?</i>
 *
 * <p>In practice every path soon meets a room whose doors are all shut, so you can follow them all.
 * A path ends as soon as it reaches the vault: note its length, and do not extend it. The answer is
 * the greatest length, and not the path itself.
 *
 * <h2>The code</h2>
 *
 * <p>Paths grow to hundreds of steps; each carries its unfinished hash along, so that a step adds
 * one letter to it rather than starting again.
 */
@AutoService(Day.class)
public final class Day17 extends Day {
  private static final Point VAULT = new Point(3, 3);

  /** In the order of the hash's digits. */
  private static final String DOORS = "UDLR";

  private static final int FIRST_OPEN = 0xb;
  private static final int LONGEST_PATH = 5000;

  private record Paths(List<String> shortest, int longest) {}

  private final Function<Input, Paths> paths =
      shared(input -> new Explorer().explore(Md5.key(input)));

  @Override
  public List<Example> examples() {
    return List.of(Example.of("vault29\n").part1("RRDDDR").part2(20));
  }

  @Override
  public Object part1(Input input) {
    List<String> shortest = paths.apply(input).shortest();
    if (shortest.size() > 1) {
      throw new BadInputException("more than one path is the shortest: " + shortest);
    }
    return shortest.get(0);
  }

  @Override
  public Object part2(Input input) {
    return paths.apply(input).longest();
  }

  private static final class Explorer {
    private final Budget budget = new Budget(5_000_000, "the paths are too many to follow");
    private final StringBuilder path = new StringBuilder();
    private final List<String> shortest = new ArrayList<>();
    private int longest;

    Paths explore(String passcode) {
      MessageDigest digest = Md5.newDigest();
      digest.update(passcode.getBytes(UTF_8));
      visit(Point.ORIGIN, digest);
      if (shortest.isEmpty()) {
        throw new BadInputException("no path reaches the vault");
      }
      return new Paths(shortest, longest);
    }

    private void visit(Point room, MessageDigest digest) {
      if (room.equals(VAULT)) {
        arrive();
        return;
      }
      budget.spend(1);
      if (path.length() > LONGEST_PATH) {
        throw new DeclinedException("it follows paths of at most " + LONGEST_PATH + " steps");
      }
      byte[] hash = copy(digest).digest();
      for (int i = 0; i < DOORS.length(); i++) {
        char door = DOORS.charAt(i);
        int digit = (hash[i / 2] >> (i % 2 == 0 ? 4 : 0)) & 0xf;
        Point next = room.step(Direction.of(door));
        if (digit >= FIRST_OPEN
            && next.x() >= 0
            && next.y() >= 0
            && next.x() <= VAULT.x()
            && next.y() <= VAULT.y()) {
          MessageDigest longer = copy(digest);
          longer.update((byte) door);
          path.append(door);
          visit(next, longer);
          path.setLength(path.length() - 1);
        }
      }
    }

    private void arrive() {
      longest = Math.max(longest, path.length());
      shortest.removeIf(known -> known.length() > path.length());
      if (shortest.isEmpty() || shortest.get(0).length() == path.length()) {
        shortest.add(path.toString());
      }
    }

    private static MessageDigest copy(MessageDigest digest) {
      try {
        return (MessageDigest) digest.clone();
      } catch (CloneNotSupportedException e) {
        throw new IllegalStateException(e);
      }
    }
  }
}
