package aoc.internal.day17;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Progress;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.day17.api.Rule;
import aoc.day17.api.Seed;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

class AgreementTest {
  private static final Seed SOUP = Seed.parse("#.##.\n.###.\n#..##\n.#.#.");
  private static final List<String> ENGINES =
      List.of(
          "python-dict",
          "python-naive",
          "dense",
          "axis-reflection",
          "permutation",
          "flow",
          "coset-stacks",
          "stack-cache",
          "packed",
          "bitboards",
          "all-dims");

  /** Slow engines sit out the larger jobs, so each must also be seen to take part often enough. */
  @Property(tries = 120, seed = "202017", edgeCases = EdgeCasesMode.NONE)
  @StatisticsReport(onFailureOnly = true)
  void enginesAgreeAfterEveryCycle(
      @ForAll("seeds") Seed seed,
      @ForAll("rules") Rule rule,
      @ForAll("dimensions") int dimensions) {
    Set<String> comparedLate = new HashSet<>();
    for (int cycles = 0; cycles <= 5; cycles++) {
      Job job = Job.of(seed, dimensions, cycles).withRule(rule);
      Map<String, Result> results = new TreeMap<>();
      Bundled.within(0.004, job)
          .forEach(engine -> results.put(engine.id(), engine.run(job, Progress.NONE)));
      assertThat(new HashSet<>(results.values())).as("%s: %s", job, results).hasSizeLessThan(2);
      if (cycles <= 1) {
        assertThat(results).as("the engines that ran %s", job).hasSizeGreaterThan(1);
      }
      if (cycles >= 2 && results.size() > 1) {
        comparedLate.addAll(results.keySet());
      }
    }
    for (String id : ENGINES) {
      Statistics.label(id + " was compared after two cycles or more")
          .collect(comparedLate.contains(id))
          .coverage(checker -> checker.check(true).count(count -> count >= 5));
    }
  }

  /** Rows of any length, so that they start at every offset within a word. */
  @Property(tries = 40, seed = "4")
  void theEnginesOfBitsAgreeAtEveryWidth(@ForAll("widths") int width, @ForAll long randomSeed) {
    Random random = new Random(randomSeed);
    Seed seed = Seed.of(width, 3, (x, y) -> random.nextBoolean());
    for (int dimensions = 2; dimensions <= 4; dimensions++) {
      Job job = Job.of(seed, dimensions, 4);
      assertAgree(job, "dense", "packed", "bitboards");
    }
  }

  /** Enough cycles for all-dims to collect garbage, and for it and bitboards to use every core. */
  @net.jqwik.api.Example
  void enginesAgreeAfterElevenCycles() {
    Job job = Job.of(SOUP, 4, 11);
    assertAgree(job, "dense", "flow", "stack-cache", "packed", "bitboards", "all-dims");
    assertAgree(job.withDimensions(9), "bitboards", "all-dims");
  }

  /** Bitboards moves its boards every 16 cycles, and a pattern may have drifted or shrunk. */
  @Property(tries = 40, seed = "16")
  void bitboardsAgreesAcrossItsFrames(@ForAll("seeds") Seed seed, @ForAll("rules") Rule rule) {
    assertAgree(Job.of(seed, 2, 70).withRule(rule), "dense", "bitboards");
    assertAgree(Job.of(seed, 3, 19).withRule(rule), "dense", "bitboards");
  }

  /** Counts of 4 to 9 binary digits, some of which saturate and some of which do not. */
  @net.jqwik.api.Example
  void enginesAgreeOnRulesThatNameLargeCounts() {
    for (int count : new int[] {6, 13, 14, 30, 62, 63, 300}) {
      Rule rule = Rule.parse("B1,2,3,4,%d/S2,%d,%d".formatted(count, count / 2 + 2, count));
      assertAgree(Job.of(SOUP, 6, 3).withRule(rule), "permutation", "bitboards", "all-dims");
    }
  }

  private static void assertAgree(Job job, String reference, String... others) {
    Result expected = Bundled.named(reference).run(job, Progress.NONE);
    for (String id : others) {
      assertThat(Bundled.named(id).run(job, Progress.NONE))
          .as("%s: %s", id, job)
          .isEqualTo(expected);
    }
  }

  @Provide
  Arbitrary<Integer> widths() {
    return Arbitraries.oneOf(
        Arbitraries.integers().between(1, 140), Arbitraries.of(23, 24, 25, 55, 56, 57, 120));
  }

  @Provide
  Arbitrary<Integer> dimensions() {
    return Arbitraries.integers().between(2, 12);
  }

  @Provide
  Arbitrary<Seed> seeds() {
    Arbitrary<Integer> sides = Arbitraries.integers().between(1, 6);
    return Combinators.combine(sides, sides, Arbitraries.of(false, true).list().ofSize(36))
        .as((width, height, cubes) -> Seed.of(width, height, (x, y) -> cubes.get(6 * y + x)));
  }

  @Provide
  Arbitrary<Rule> rules() {
    Arbitrary<Rule> random =
        Combinators.combine(counts(1), counts(0))
            .as((births, survivals) -> Rule.parse("B" + births + "/S" + survivals));
    return Arbitraries.oneOf(Arbitraries.just(Rule.CONWAY), random);
  }

  private static Arbitrary<String> counts(int min) {
    return Arbitraries.integers()
        .between(min, 12)
        .set()
        .ofMaxSize(4)
        .map(set -> set.stream().map(count -> count + ",").collect(Collectors.joining()));
  }
}
