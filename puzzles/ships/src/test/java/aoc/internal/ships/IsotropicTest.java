package aoc.internal.ships;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aoc.internal.ships.life.Life;
import aoc.internal.ships.sat.SatEngine;
import aoc.internal.ships.table.TableEngine;
import aoc.ships.api.Rule;
import aoc.ships.api.Search;
import aoc.ships.api.Shape;
import aoc.ships.api.Symmetry;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Rules in Hensel notation, judged by Golly, by qfind's verdicts, and by one engine against the
 * other.
 */
class IsotropicTest {
  private static final int CASES =
      Boolean.getBoolean("aoc.slow") ? 300 : Boolean.getBoolean("aoc.full") ? 10 : 5;

  /** By count. */
  private static final List<String> LETTERS =
      List.of("", "ce", "cekain", "cekainyqjr", "cekainyqjrtwz", "cekainyqjr", "cekain", "ce", "");

  @TempDir Path folder;

  @Test
  void everyLetterAgreesWithGollyOnAllNeighbourhoods() throws IOException {
    Golly golly = new Golly(folder);
    Shape.Builder cells = new Shape.Builder();
    for (int block = 0; block < 512; block++) {
      for (int cell = 0; cell < 9; cell++) {
        if ((block >> cell & 1) != 0) {
          cells.add(6 * (block % 32) + cell % 3, 6 * (block / 32) + cell / 3);
        }
      }
    }
    Shape allBlocks = cells.build();
    List<String> rules = new ArrayList<>(List.of("B8/S0", "B3/S8"));
    for (int count = 1; count < 8; count++) {
      for (char letter : LETTERS.get(count).toCharArray()) {
        String births = count == 1 && letter == 'c' ? "" : "" + count + letter; // B1c is refused.
        rules.add("B" + births + "/S" + count + "-" + letter);
        rules.add("B/S" + count + letter);
      }
    }
    assertThat(rules).hasSize(2 + 2 * 49);
    for (String rule : rules) {
      assertThat(new Life(Rule.parse(rule)).next(allBlocks).atOrigin())
          .as(rule)
          .isEqualTo(golly.after(allBlocks, rule, 1));
    }
  }

  @Test
  void rulesAreSpelledAsGollySpellsThem() throws IOException {
    Golly golly = new Golly(folder);
    Random random = new Random(5);
    for (int i = 0; i < 25; i++) {
      String rule = "B" + half(random, 2, 1) + "/S" + half(random, 0, 1);
      String header =
          golly.run("x = 1, y = 1, rule = " + rule + "\no!\n", 0).lines().findFirst().orElseThrow();
      assertThat(header).endsWith("rule = " + Rule.parse(rule));
    }
  }

  @Test
  void aRuleWithAllItsLettersIsLifeLike() {
    assertThat(Rule.parse("b3cekainyqjrs23")).isEqualTo(Rule.LIFE).matches(Rule::isLifeLike);
    assertThat(
            IntStream.rangeClosed(0, 9)
                .filter(n -> Rule.parse("B3/S0458").next(/* alive= */ true, n)))
        .containsExactly(0, 4, 5, 8);
    assertThatThrownBy(() -> Rule.parse("B3/S2-i").next(/* alive= */ true, 2))
        .isInstanceOf(IllegalStateException.class);
  }

  /** The verdicts are those of qfind 2.4b. */
  @ParameterizedTest
  @CsvSource({"B3/S2-i34q, c/5, 5, odd, found", "B34j/S23-a, c/3, 7, even, none"})
  void tableGivesTheKnownVerdict(
      String rule, String velocity, int width, String symmetry, String verdict) {
    assertThat(
            new Recorder(Recorder.search(rule, velocity, width, symmetry)).run(new TableEngine()))
        .isEqualTo(verdict);
  }

  /** Half of the searches compared end in a ship. */
  @Test
  void enginesAgreeOnRandomRules() {
    Random random = new Random(21);
    Map<String, Integer> compared = new HashMap<>(Map.of("found", 0, "none", 0));
    for (int draw = 0; draw < 100 * CASES && Collections.min(compared.values()) < CASES; draw++) {
      Search search = randomSearch(random);
      String verdict = new Recorder(search).run(new TableEngine());
      if (compared.get(verdict) < CASES) {
        compared.merge(verdict, 1, Integer::sum);
        assertThat(new Recorder(search).run(new SatEngine())).as("%s", search).isEqualTo(verdict);
      }
    }
    assertThat(compared.values()).containsOnly(CASES);
  }

  @Test
  void gollyConfirmsTheShipsAndTheSpeedLimitAllowsThem() throws IOException {
    Golly golly = new Golly(folder);
    Random random = new Random(22);
    int confirmed = 0;
    for (int draw = 0; draw < 100 * CASES && confirmed < CASES; draw++) {
      Search search = randomSearch(random);
      Recorder host = new Recorder(search);
      if (host.run(new TableEngine()).equals("found")) {
        Recorder other = new Recorder(search);
        other.run(new SatEngine());
        SpeedLimit.check(search.velocity(), search.rule());
        for (Shape ship : List.of(host.ships.get(0), other.ships.get(0))) {
          // Golly's files hold no position, so a second ship is sent the other way, from far
          // behind.
          int period = search.velocity().period();
          int gap = 4 * period + 8;
          assertThat(golly.after(backToBack(ship, gap), search.rule().toString(), period))
              .as("%s", search)
              .isEqualTo(backToBack(ship, gap + 2 * search.velocity().up()));
        }
        confirmed++;
      }
    }
    assertThat(confirmed).isEqualTo(CASES);
  }

  private static Shape backToBack(Shape ship, int gap) {
    Shape.Builder both = new Shape.Builder();
    for (int i = 0; i < ship.population(); i++) {
      both.add(ship.x(i), ship.y(i)).add(ship.x(i), 2 * ship.height() + gap - ship.y(i));
    }
    return both.build();
  }

  private static Search randomSearch(Random random) {
    String needed = List.of("1e", "2a", "2ac", "2ce", "3ai", "3-k").get(random.nextInt(6));
    String rule =
        "B" + needed + half(random, needed.charAt(0) - '0' + 1, 2) + "/S" + half(random, 0, 2);
    String velocity = List.of("c/1", "2c/2", "c/2", "2c/3", "c/3", "2c/4").get(random.nextInt(6));
    Symmetry symmetry = List.of(Symmetry.values()).get(random.nextInt(4));
    int width = (symmetry == Symmetry.ASYMMETRIC ? 4 : 3) + random.nextInt(2);
    return Recorder.search(rule, velocity, width, symmetry.name())
        .withFixedStrip(true)
        .withLookahead(6 + random.nextInt(6))
        .withSolvers(List.of("sat4j"));
  }

  /** Half a rule, in which each count from the least on has one chance in so many. */
  private static String half(Random random, int least, int chance) {
    StringBuilder half = new StringBuilder();
    for (int count = least; count <= 8; count++) {
      if (random.nextInt(chance) == 0) {
        half.append(count);
        LETTERS
            .get(count)
            .chars()
            .filter(letter -> random.nextBoolean())
            .forEach(half::appendCodePoint);
      }
    }
    return half.toString();
  }
}
