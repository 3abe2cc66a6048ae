package aoc.tests;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A player's day against a site on loopback, whose text is all invented. */
abstract class PebblesDay extends EndToEnd {
  static final Instant UNLOCK = Instant.parse("2031-12-03T05:00:00Z");
  static final String SUM = "return java.util.Arrays.stream(input.integers()).sum();";

  /** The end of each run. */
  static final String IDLE = "Every save runs it.";

  private static final List<String> PARTS =
      List.of(
          """
      <h2>--- Day 3: Pebbles ---</h2><p>The heaps are listed by weight. For example:</p><pre><code>2\n3\n4\n</code></pre>
      <p>In this example, they weigh <code><em>9</em></code> in all.</p><p><em>What do your heaps weigh?</em></p>""",
          """
      <h2>--- Part Two ---</h2><p>Now multiply. In the example above, that gives <code><em>24</em></code>.</p><p><em>What is the product?</em></p>""");

  InventedSite site;

  @BeforeEach
  void openSite() throws Exception {
    site = new InventedSite(aoc, "10\n20\n30\n", PARTS, List.of("60", "6000"));
    setClock(UNLOCK.plusSeconds(60));
  }

  @AfterEach
  void closeSite() {
    site.close();
  }

  void setClock(Instant now) {
    aoc.environment.put("AOC_CLOCK_OFFSET", "" + Duration.between(Instant.now(), now).toSeconds());
  }

  /** Starts in a workspace that has a solver of part 1 already. */
  Screen start(String part1, String options) throws Exception {
    aoc.write("aoc.toml", "");
    save(part1, "return null;");
    return new Screen(aoc, "aoc start " + options);
  }

  void save(String part1, String part2) throws IOException {
    save("Day03", part1, part2);
  }

  /** Part 1 is on line 2. It may ask whether its input is {@code real}, and call {@code hang()}. */
  void save(String name, String part1, String part2) throws IOException {
    aoc.write(
        "src/year2031/" + name + ".java",
        """
        package year2031; import aoc.api.*; public class %s extends aoc.toolkit.Day {
          public Object part1(Input input) { boolean real = input.text().startsWith("10"); %s }
          public Object part2(Input input) { %s }
          static final Parameter EXTRA = Parameter.of("extra", 0, "More weight.");
          static long hang() { System.out.println("hanging"); long n = 1; for (int i = 0; i < 2000000000; i++) for (int j = 0; j < 2000000000; j++) n = n * 31 + j; return n; }
        }
        """
            .formatted(name, part1, part2));
  }
}
