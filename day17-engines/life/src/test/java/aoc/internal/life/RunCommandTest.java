package aoc.internal.life;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.ExitStatus;
import aoc.api.Format;
import aoc.testkit.CommandTester;
import aoc.testkit.CommandTester.Outcome;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RunCommandTest {
  private static final String GLIDER = ".#.\n..#\n###\n";

  private static Outcome life(Format format, String stdin, String args) {
    return CommandTester.of(new LifeCommand())
        .format(format)
        .stdin(stdin)
        .service(new Faulty("mine", job -> job))
        .run(args.split(" "));
  }

  @ParameterizedTest
  @ValueSource(strings = {GLIDER, "x = 3, y = 3\r\nbo$2bo$3o!\r\n", "!Glider\n.O\n..O\nOOO\n\n"})
  void readsEveryKindOfSeed(String seed) {
    assertThat(life(Format.PLAIN, seed, "run - --dims 4").out()).isEqualTo("848\n");
  }

  @Test
  void jsonNamesTheEngineThatDidTheWork() {
    assertThat(life(Format.JSON, GLIDER, "run - --dims 10").out())
        .matches(
            "\\{\"population\":\"20251648\",\"cosets\":\"494\",\"engine\":\"all-dims\",\"millis\":[0-9.]+}\n");
    assertThat(life(Format.JSON, GLIDER, "run - --engine mine").out())
        .startsWith("{\"population\":\"112\",\"cosets\":null,\"engine\":\"mine\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "flow"})
  void aRangeGivesATable(String engine) {
    assertThat(life(Format.TEXT, GLIDER, "run - --dims 3..4,7 --engine " + engine).out())
        .startsWith(
            """
            dims  cosets  population
               3      68         112
               4     141         848
               7     356      178720
            """);
  }

  @Test
  void theFilesRuleHoldsUnlessAnotherIsGiven() {
    String lone = "x = 1, y = 1, rule = B1/S\no!";
    assertThat(life(Format.PLAIN, lone, "run - --cycles 1 --dims 100000").out().strip())
        .isEqualTo(BigInteger.valueOf(3).pow(100_000).subtract(BigInteger.ONE).toString());
    assertThat(life(Format.PLAIN, lone, "run - --cycles 1 --rule B3/S0").out()).isEqualTo("1\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "##;#|run -|standard input: line 2, column 2: the grid is ragged",
        "#x|run -|line 1, column 2",
        ";|run -|empty",
        "<html>|run -|HTML",
        "#|run - --engine dens|did you mean 'dense'",
        "#|run - --dims 1|from 2 to 100000",
        "#|run - --dims 9..3|backwards",
        "#|run - --dims 2..100000|too large a table",
        "#|run - --cycles -1|from 0 to",
        "#|run - --rule B0/S|fill all space",
        "#|run - --dims 20 --engine python-naive|python-naive declines",
        "#|formula - --cycles 40|all-dims declines",
        "#|neighbours 0,x|coordinate 2",
        "#|fuzz --rounds 0|at least 1",
        "#|bench --dims 3..4 --cycles 1..2|either",
        "#|rnu|did you mean 'run'"
      })
  void badRequestsGetOneMessage(String seed, String args, String message) {
    Outcome outcome = life(Format.TEXT, seed.replace(';', '\n'), args);
    assertThat(outcome.status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(outcome.err()).contains(message).hasLineCount(1);
    assertThat(outcome.out()).isEmpty();
  }

  @Test
  void neighboursGoBothWays() {
    assertThat(life(Format.PLAIN, "", "neighbours 0,1").out())
        .isEqualTo("0,0 1\n0,1 2\n0,2 1\n1,1 2\n1,2 2\n");
    assertThat(life(Format.PLAIN, "", "neighbours -1,0 --reverse").out())
        .isEqualTo("0,0 4\n0,1 2\n0,2 1\n1,1 2\n1,2 1\n");
    assertThat(life(Format.JSON, "", "neighbours (0)").out())
        .contains("\"neighbours\":[{\"point\":[1],\"weight\":\"2\"}]");
  }

  @Test
  void theFormulaForOneLitBoxIsThreeToTheDLessOne() {
    // Eight stacks of k + 1 cosets, and one of k: 9(d - 2) + 8.
    String args = "formula - --rule B1/S --cycles 1";
    assertThat(life(Format.PLAIN, "#", args).out())
        .isEqualTo("9 * 3^(d-2) - 1\n9d - 10 for d >= 2\n");
    assertThat(life(Format.TEXT, "#", args + " --latex").out())
        .contains("9 \\cdot 3^{d-2} - 1", "9d - 10 \\qquad (d \\ge 2)");
    assertThat(life(Format.JSON, "#", args).out())
        .contains(
            "{\"coefficient\":\"9\",\"base\":3,\"order\":0}", "\"numerators\":[\"-10\",\"9\"]");
  }

  @Test
  void theFormulaListsTheLowDimensionsThatBreakThePattern() {
    assertThat(life(Format.TEXT, GLIDER, "formula -").out())
        .contains(
            "30 * C(d-2, 1) * 4^(d-3)",
            "- 4 * [d = 4]",
            "46d + 34   for d >= 7",
            "311   for d = 6");
    assertThat(life(Format.PLAIN, "#", "formula -").out()).isEqualTo("0\n0 for d >= 2\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n.#.\n..#\n###", "  .#.\n  ..#\n  ###", ".#. \n..#\t\n###  \n \n"})
  void spacesAroundAGridMeanNothing(String seed) {
    assertThat(life(Format.PLAIN, seed, "run - --dims 4").out()).isEqualTo("848\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"S23/B3", "23/3", "b3s23"})
  void readsEverySpellingOfARule(String rule) {
    assertThat(life(Format.PLAIN, "", "run xq4_153 --dims 4 --rule " + rule).out())
        .isEqualTo("848\n");
  }

  /** The middle of these six cells is born only under B6. */
  @Test
  void aRuleInACommentLineHolds() {
    String seed = "#r /6\nx = 3, y = 3\n3o2$3o!";
    assertThat(life(Format.PLAIN, seed, "run - --dims 2 --cycles 1").out()).isEqualTo("1\n");
  }

  @Test
  void refusesByNameWhatItCannotRun() {
    assertThat(life(Format.TEXT, GLIDER, "run - --rule B3/S2-i34q").err()).contains("isotropic");
    assertThat(life(Format.TEXT, "x = 1, y = 1, rule = B3/S23:T9,9\no!", "run -").err())
        .contains("bounded grid");
    assertThat(life(Format.TEXT, GLIDER, "run - --dims 3 --rle -").err()).contains("--dims 2");
  }

  @Test
  void refusesAFileThatIsCutShort() {
    Outcome outcome = life(Format.PLAIN, "x = 3, y = 3\n3o$", "run - --cycles 0");
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err()).contains("standard input", "cut short");
  }

  @Test
  void writesTheEvolvedPatternAsRle(@TempDir Path folder) throws IOException {
    assertThat(life(Format.TEXT, GLIDER, "run - --cycles 1 --rle -").out())
        .isEqualTo("x = 3, y = 3, rule = B3/S23\nobo$b2o$bo!\n");
    Path file = folder.resolve("later.rle");
    Outcome outcome = life(Format.TEXT, "3o!", "run - --cycles 1 --rule B3,10/S2,3 --rle " + file);
    assertThat(outcome.out()).contains("population  3", "A coset is");
    assertThat(file).hasContent("x = 1, y = 3, rule = B3/S23\no$o$o!\n");
  }

  @Test
  void theSeedIsNotReplacedByItsOwnResult(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("row.rle"), "#C mine\nx = 3, y = 1\n3o!\n");
    assertThat(life(Format.TEXT, "", "run " + file + " --rle " + file).err())
        .contains("holds the seed");
    assertThat(file).content().startsWith("#C mine");
  }

  @Test
  void readsAGzippedFile(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("glider.rle.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write("bo$2bo$3o!".getBytes(UTF_8));
    }
    assertThat(life(Format.PLAIN, "", "run --dims 4 " + file).out()).isEqualTo("848\n");
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 15));
    assertThat(life(Format.PLAIN, "", "run " + file).err()).contains("glider.rle.gz", "cut short");
  }

  @ParameterizedTest
  @CsvSource({
    "run - --rle",
    "show - --png",
    "show - --gif",
    "bench - --dims 3..3 --engine packed --svg"
  })
  void anOutputReplacesOnlyItsOwnKind(String command, @TempDir Path place) throws IOException {
    Path file = place.resolve("out");
    String args = command + " " + file;
    assertThat(life(Format.PLAIN, GLIDER, args).status()).isEqualTo(ExitStatus.OK);
    assertThat(life(Format.PLAIN, GLIDER, args).status()).isEqualTo(ExitStatus.OK);

    Files.writeString(file, ".#.\n..#\n###\n");
    assertThat(life(Format.PLAIN, GLIDER, args).err()).contains("exists and is not");
    assertThat(file).hasContent(".#.\n..#\n###\n");
  }
}
