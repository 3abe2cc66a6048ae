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
 * <p>Techniques: strings, sets.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Which pieces of an address are inside brackets, and which are outside?</i>
 *
 * <p>Split the address at every bracket, and the pieces are outside and inside in turn; there may
 * be several of each. Slide a window of four letters along each piece. One find inside spoils the
 * address, whatever is outside. Do not join the pieces, which would make patterns across the seams.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What do a pattern outside and its partner inside have in common?</i>
 *
 * <p>The same two letters, with their roles swapped. Collect (outer, middle) for every pattern
 * outside and (middle, outer) for every pattern inside, and see whether the two sets meet. Patterns
 * may overlap, so look at every window of three letters, not only the first match.
 *
 * <h2>The code</h2>
 *
 * <p>One scan of an address notes the patterns that end at each letter, apart for the outside and
 * the inside of brackets.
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
