package aoc.year2016;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;

/**
 * Day 7: Internet Protocol Version 7.
 *
 * <p>One scan of an address notes the patterns that end at each letter, apart for the outside and
 * the inside of brackets. An ABA outside and its BAB inside are noted under the same pair of
 * letters, so SSL is two sets that meet.
 */
@AutoService(Day.class)
public final class Day07 extends Day {
  private static final int LETTERS = 26;

  private record Support(boolean tls, boolean ssl) {}

  private record Counts(long tls, long ssl) {}

  private final Function<Input, Counts> counts = shared(Day07::count);

  @Override
  public List<Example> examples() {
    // The first has TLS. The second has noon inside too, and SSL by way of pop, as the third has.
    return List.of(
        Example.of("xdeedx[north]pole\nnoonpop[opo]x[noon]y\nq[xaha]hah\n").part1(1).part2(2));
  }

  @Override
  public Object part1(Input input) {
    return counts.apply(input).tls();
  }

  @Override
  public Object part2(Input input) {
    return counts.apply(input).ssl();
  }

  private static Counts count(Input input) {
    List<Support> addresses = input.trimmed().lines().stream().map(Day07::scan).toList();
    return new Counts(
        addresses.stream().filter(Support::tls).count(),
        addresses.stream().filter(Support::ssl).count());
  }

  private static Support scan(Line line) {
    String text = line.text();
    BitSet abas = new BitSet();
    BitSet babs = new BitSet();
    boolean abbaOutside = false;
    boolean abbaInside = false;
    boolean inside = false;
    for (int i = 0, run = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      if (letter == (inside ? ']' : '[')) {
        inside = !inside;
        run = 0;
      } else if (letter < 'a' || letter > 'z') {
        throw line.slice(i, i + 1).expected("a letter or " + (inside ? "]" : "["));
      } else if (++run >= 3 && letter != text.charAt(i - 1)) {
        char before = text.charAt(i - 1);
        if (letter == text.charAt(i - 2)) {
          (inside ? babs : abas).set(inside ? pair(before, letter) : pair(letter, before));
        } else if (run >= 4 && before == text.charAt(i - 2) && letter == text.charAt(i - 3)) {
          abbaInside |= inside;
          abbaOutside |= !inside;
        }
      }
    }
    if (inside || text.isEmpty()) {
      throw line.slice(text.length()).expected(inside ? "]" : "an address");
    }
    return new Support(abbaOutside && !abbaInside, abas.intersects(babs));
  }

  private static int pair(char a, char b) {
    return (a - 'a') * LETTERS + b - 'a';
  }
}
