package aoc.tests;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Holds the promised packages to the {@link Signatures} of the last release. */
class CompatibilityTest {
  private static final Path RELEASED = Path.of("src/test/resources/released-api.txt");

  /** The breaks since then, each of which the changelog explains. A release empties this. */
  private static final List<String> MEANT =
      List.of("lost: aoc.api.Input has public static aoc.api.Input decode(byte[])");

  private static final Set<String> ONLY_THE_HOST_IMPLEMENTS =
      Set.of("aoc.api.Context", "aoc.toolkit.Choices");
  private static final Set<String> CURRENT = Signatures.ofPromisedPackages();

  @Test
  void nothingOfTheLastReleaseBreaksByAccident() throws IOException {
    Files.write(Path.of("target/current-api.txt"), CURRENT); // The next release's list.
    List<String> released = Files.readAllLines(RELEASED);
    assertThat(released).isNotEmpty();
    assertThat(breaks(released, CURRENT)).containsExactlyInAnyOrderElementsOf(MEANT);
  }

  @Test
  void theDocsNameEveryPromisedPackage() throws IOException {
    assertThat(Files.readString(Aoc.CHECKOUT.resolve("docs/architecture.md")))
        .contains(
            CURRENT.stream()
                .map(fact -> "| `" + typeOf(fact).replaceFirst("\\.[^.]+$", "") + "` |")
                .collect(toSet()));
  }

  @Test
  void noticesALostMethodAndANewAbstractOneButAllowsANewDefault() {
    List<String> solver = Signatures.of(Solver.class);
    assertThat(breaks(solver, without(solver, "part2")))
        .containsExactly("lost: aoc.api.Solver has public aoc.api.Answer part2(aoc.api.Input)");
    assertThat(breaks(without(solver, "part1"), solver))
        .containsExactly("new: aoc.api.Solver demands part1(aoc.api.Input)");
    assertThat(breaks(without(solver, "part2"), solver)).isEmpty();
  }

  private static List<String> breaks(Collection<String> released, Collection<String> current) {
    Set<String> types = released.stream().map(CompatibilityTest::typeOf).collect(toSet());
    List<String> breaks = new ArrayList<>();
    for (String fact : released) {
      if (!fact.contains(Signatures.DEMANDS) && !current.contains(fact)) {
        breaks.add("lost: " + fact);
      }
    }
    for (String fact : current) {
      if (fact.contains(Signatures.DEMANDS)
          && !released.contains(fact)
          && types.contains(typeOf(fact))
          && !ONLY_THE_HOST_IMPLEMENTS.contains(typeOf(fact))) {
        breaks.add("new: " + fact);
      }
    }
    return breaks;
  }

  private static String typeOf(String fact) {
    return fact.substring(0, fact.indexOf(' '));
  }

  private static List<String> without(List<String> facts, String method) {
    return facts.stream().filter(fact -> !fact.contains(method)).toList();
  }
}
