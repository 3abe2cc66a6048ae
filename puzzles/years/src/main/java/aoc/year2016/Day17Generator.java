package aoc.year2016;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Direction;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.Md5;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A passcode of eight letters. Most lock every door within a few steps, so passcodes are tried
 * until one has a single shortest path to the vault, and a longest one that suits the size.
 */
@AutoService(Generator.class)
public final class Day17Generator implements Generator {
  private static final String DOORS = "UDLR";
  private static final Point VAULT = new Point(3, 3);
  private static final CharGrid ROOMS = new CharGrid(4, 4, '.');

  /** The hexadecimal digit from which on a door is open. */
  private static final int OPEN = 0xb;

  /** The longest path has from this many steps to five times as many. */
  private static final int REAL_STEPS = 160;

  private record Path(String text, Point room) {}

  private final MessageDigest md5 = Md5.newDigest();

  @Override
  public String generate(Choices choices) {
    int steps = Math.min(REAL_STEPS, choices.count(6, REAL_STEPS));
    // Counting up from one passcode keeps the many tries out of the record of choices.
    String first = choices.text(8, () -> choices.pick(Names.LOWER));
    return Stream.iterate(first, Day17Generator::following)
        .filter(passcode -> suits(passcode, steps, 5 * steps))
        .findFirst()
        .orElseThrow();
  }

  /** Counts in letters, with the lowest place first: after "zaa" comes "aba". */
  private static String following(String code) {
    if (code.isEmpty()) {
      return code;
    }
    String rest = code.substring(1);
    return code.charAt(0) == 'z' ? 'a' + following(rest) : (char) (code.charAt(0) + 1) + rest;
  }

  private boolean suits(String passcode, int fewestSteps, int mostSteps) {
    List<Path> paths = List.of(new Path(passcode, Point.ORIGIN));
    int longest = 0;
    for (int steps = 1; steps <= mostSteps && !paths.isEmpty(); steps++) {
      List<Path> longer = new ArrayList<>();
      paths.forEach(path -> extend(path, longer));
      paths = longer.stream().filter(path -> !path.room().equals(VAULT)).toList();
      int arrivals = longer.size() - paths.size();
      if (longest == 0 && arrivals > 1) {
        return false;
      }
      longest = arrivals > 0 ? steps : longest;
    }
    return paths.isEmpty() && longest >= fewestSteps;
  }

  private void extend(Path path, List<Path> longer) {
    byte[] hash = md5.digest(path.text().getBytes(StandardCharsets.US_ASCII));
    for (int i = 0; i < DOORS.length(); i++) {
      int digit = (hash[i / 2] >> (i % 2 == 0 ? 4 : 0)) & 0xf;
      Point room = path.room().step(Direction.of(DOORS.charAt(i)));
      if (digit >= OPEN && ROOMS.contains(room)) {
        longer.add(new Path(path.text() + DOORS.charAt(i), room));
      }
    }
  }
}
