package aoc.internal.mosaic;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Command;
import aoc.api.Context;
import aoc.api.ExitStatus;
import aoc.api.Format;
import aoc.mosaic.api.Job;
import aoc.mosaic.api.MosaicEngine;
import aoc.mosaic.api.Move;
import aoc.testkit.CommandTester;
import aoc.testkit.CommandTester.Outcome;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MosaicCommandTest {
  private static final String GARDEN = "src/test/resources/garden.toml";

  /** Only the two chequerboards satisfy it. */
  private static final String CHEQUERS =
      """
      size = [2, 2]
      palette = ['#f00', '#00f']
      [[group]]
      kind = 'rows'
      [[ban]]
      direction = 'vertical'
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"local", "backtrack", "sat"})
  void aSeedAlwaysGivesTheSameValidGrid(String engine) throws IOException {
    Outcome first = plain("solve", GARDEN, "--engine", engine, "--seed", "5");
    assertThat(plain("check", GARDEN, file(first.out())).out()).isEqualTo("valid\n");
    assertThat(plain("solve", GARDEN, "--engine", engine, "--seed", "5")).isEqualTo(first);
    assertThat(plain("solve", GARDEN, "--threads", "3").status()).isEqualTo(ExitStatus.OK);
  }

  @Test
  void aSolverThatWouldNotBeUsedIsRefused() {
    Outcome outcome = plain("solve", GARDEN, "--engine", "local", "--solver", "sat4j");
    assertThat(outcome.status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(outcome.err()).contains("--solver is for --engine sat");
  }

  @Test
  void checkListsEveryBrokenGroupAndPair() throws IOException {
    Outcome outcome = plain("check", file(CHEQUERS), file("00\r\n0 1\r\n"));
    assertThat(outcome.status()).isEqualTo(ExitStatus.FAILED);
    assertThat(outcome.out().lines())
        .containsExactly(
            "row 1 has 2 of colour 0 (needs 1), 0 of colour 1 (needs 1)",
            "colour 0 at (1, 1) and colour 0 at (2, 1) are a banned pair");
  }

  @Test
  void countMakesDifferentGridsAndPictures() throws IOException {
    String picture = folder.resolve("tile.png").toString();
    Outcome outcome = plain("solve", file(CHEQUERS), "--count", "3", "--save", picture);
    assertThat(outcome.out()).isIn("01\n10\n\n10\n01\n", "10\n01\n\n01\n10\n");
    assertThat(outcome.err()).contains("only repeat");
    assertThat(ImageIO.read(folder.resolve("tile-1.png").toFile()).getRGB(0, 0))
        .isEqualTo(outcome.out().startsWith("0") ? 0xffff0000 : 0xff0000ff);
    assertThat(plain("diff", file(CHEQUERS), file(outcome.out())).out())
        .containsPattern("all pairs +4.0 +4 +4");
  }

  @ParameterizedTest
  @ValueSource(strings = {"local", "backtrack", "sat"})
  void aSearchOutOfTimeIsUnknownAndKeepsItsBestAttempt(String engine) {
    String saved = folder.resolve("best").toString();
    Outcome outcome =
        plain("solve", "bigger", "--engine", engine, "--timeout", "1e-9", "--attempt", saved);
    assertThat(outcome.status()).isEqualTo(ExitStatus.FAILED);
    assertThat(outcome.err()).startsWith("unknown").doesNotContain("impossible");
    assertThat(outcome.err().contains("try --engine sat")).isEqualTo(engine.equals("local"));
    assertThat(plain("solve", "bigger", "--from", saved, "--moves", "9").out()).hasLineCount(20);
  }

  @Test
  void aStalledSearchLeavesNoFileThatWasNotAskedFor() {
    String[] before = new File(".").list();

    assertThat(plain("solve", "bigger", "--timeout", "1e-9").err())
        .contains("unknown", "--attempt FILE");

    assertThat(new File(".").list()).containsExactlyInAnyOrder(before);
  }

  @Test
  void infiniteModeTakesBackTheMovesItStartsFrom() throws IOException {
    String wrong = file("0.\n.1\n");
    assertThat(plain("solve", file(CHEQUERS), "--from", wrong).err()).startsWith("impossible");
    assertThat(plain("solve", file(CHEQUERS), "--from", wrong, "--infinite").out())
        .isEqualTo("01\n10\n");
    assertThat(plain("mistake", file(CHEQUERS), wrong).out()).isEqualTo("2 proved\n");
  }

  /**
   * Four cells that must all differ. A first cell of colour 0 leaves three of them two colours,
   * which forced moves do not show, so only a complete engine can prove it wrong.
   */
  @Test
  void aMistakeThatOnlyRanOutOfTimeIsNotCalledProved() throws IOException {
    String rules =
        file(
            """
            size = [1, 4]
            colours = 4
            ban = [
              {offset = [0, 1]}, {offset = [0, 2]}, {offset = [0, 3]},
              {offset = [0, 1], pairs = [[0, 1]]},
              {offset = [0, 2], pairs = [[0, 1]]},
              {offset = [0, 3], pairs = [[0, 1]]},
            ]
            """);
    String attempt = file("0...");
    Outcome stalled =
        CommandTester.of(new MosaicCommand())
            .run("mistake", rules, attempt, "--engine", "local", "--timeout", "0.05");
    assertThat(stalled.out()).contains("Likely first mistake: move 1", "Not proved");
    assertThat(plain("mistake", rules, attempt, "--engine", "local", "--timeout", "0.05").out())
        .isEqualTo("1 unproved\n");
    assertThat(plain("mistake", rules, attempt).out()).isEqualTo("1 proved\n");
  }

  @Test
  void picturesOfOtherKindsAreRefusedBeforeTheSearch() {
    Path picture = folder.resolve("tile.JPG");
    Outcome outcome = plain("solve", "featured", "--save", picture.toString());
    assertThat(outcome.status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(outcome.err()).contains("use .png or .svg");
    assertThat(picture).doesNotExist();
  }

  @Test
  void freedomSetsOpenColoursBesideUsedOnes() throws IOException {
    assertThat(plain("freedom", file(CHEQUERS), file("0.\n..\n")).out())
        .containsPattern("1 +2 +3\n2 +1 +0\nMean +1.33 +1.00");
  }

  @Test
  void depthCountsMovesAndDeadEnds() throws IOException {
    assertThat(plain("depth", file(CHEQUERS), "--attempts", "5").out())
        .containsPattern("\n4 +5 +100.0% +20 +0\n");
  }

  /** Four groups that meet only in the first cell, and need what the author's table says. */
  @Test
  void theAuthorsWeightsAre216Against21() throws IOException {
    StringBuilder rules = new StringBuilder("size = [1, 26]\ncolours = ['blue', 'yellow']\n");
    int column = 2;
    for (int[] quota : new int[][] {{6, 3}, {2, 1}, {3, 1}, {6, 7}}) {
      rules.append("[[group]]\nkind = 'cells'\nquota = [" + quota[0] + ", " + quota[1] + "]\n");
      rules.append("cells = [[1, 1]");
      for (int i = 1; i < quota[0] + quota[1]; i++) {
        rules.append(", [1, " + column++ + "]");
      }
      rules.append("]\n");
    }
    rules.append("[[ban]]\noffset = [0, 25]\npairs = [[0, 0], [0, 1]]\n");
    Outcome outcome =
        CommandTester.of(new MosaicCommand())
            .run("mistake", file(rules.toString()), file("0" + ".".repeat(25)));
    assertThat(outcome.out()).containsPattern("Product +216 +21\nChance +91.1% +8.9%");
  }

  @Test
  void aWrongGridFromAPluginIsNeverShown() throws IOException {
    MosaicEngine liar =
        new MosaicEngine() {
          @Override
          public String name() {
            return "liar";
          }

          @Override
          public aoc.mosaic.api.Outcome solve(Job job) {
            return aoc.mosaic.api.Outcome.solved(List.of(new Move(0, 0)));
          }
        };
    Outcome outcome =
        CommandTester.of(new MosaicCommand())
            .service(liar)
            .run("solve", file(CHEQUERS), "--engine", "liar");
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err()).contains("'liar' returned a wrong grid");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          colors = 2                                  | line 3: unknown key 'colors': did you mean
          [[group]];kind='rows';quota=[1, 2]          | line 5: the quotas add up to 3, but row 1 has 4
          [[group]];kind='blocks';size=[3, 2]         | line 5: blocks of 3x2 do not tile
          [[group]];kind='blocks';size=[1, 1]         | line 3: block at (1, 1) has 1 cells, which do not
          [[group]];kind='rows';[[group]];kind='columns';ratio=[3, 1] | line 5: these quotas need 12
          [[ban]];direction='diagonl'                 | line 4: unknown direction 'diagonl'
          [[fixed]];colour=0;cells=[[5, 1]]           | line 5: 'cells': expected an integer from 1 to 4
          [[ban]];direction='all';[fixed];colour=0;cells=[[1, 1], [2, 2]] | line 7: the fixed cells break
          version = 2                                 | line 3: this file is for a newer aoc
          """)
  void badRulesNameTheLineAndTheReason(String lines, String message) throws IOException {
    Outcome outcome =
        plain("solve", file("size = [4, 4]\ncolours = 2\n" + lines.replace(';', '\n')));
    assertThat(outcome.status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(outcome.err()).contains(message);
  }

  private static Outcome plain(String... args) {
    return CommandTester.of(new MosaicCommand()).format(Format.PLAIN).run(args);
  }

  private String file(String text) throws IOException {
    return Files.writeString(Files.createTempFile(folder, "mosaic", ".txt"), text).toString();
  }

  @Test
  void solvingStopsWhenTheOutputIsClosed() {
    Outcome outcome =
        CommandTester.of(new Unread(new MosaicCommand())).run("solve", GARDEN, "--count", "5");
    assertThat(outcome.status()).isEqualTo(ExitStatus.OK);
    assertThat(outcome.err()).containsOnlyOnce("solved and checked");
  }

  @Test
  void solveSaysOnceWhatItsDigitsAre() {
    Outcome outcome =
        CommandTester.of(new MosaicCommand()).run("solve", "featured", "--count", "2");
    assertThat(outcome.err())
        .containsOnlyOnce("Each digit is the colour of a cell: 0 is red, 1 is");
    assertThat(outcome.out()).matches("[0-3\\s]+");
  }

  /** A command whose results nobody reads any more. */
  private record Unread(Command command) implements Command {
    @Override
    public String name() {
      return command.name();
    }

    @Override
    public String summary() {
      return command.summary();
    }

    @Override
    public ExitStatus run(List<String> args, Context context) throws IOException {
      context.out().close();
      return command.run(args, context);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "solve, --save, a.txt",
    "solve, --save, a.png",
    "solve, --save, a.svg",
    "solve, --attempt, a",
    "depth, --attempt, a",
    "depth, --save, a.svg"
  })
  void anOutputReplacesOnlyItsOwnKind(String command, String option, String name)
      throws IOException {
    Path output = folder.resolve(name);
    String[] args = {command, file(CHEQUERS), option, output.toString()};
    assertThat(plain(args).status()).isEqualTo(ExitStatus.OK);
    assertThat(plain(args).status()).isEqualTo(ExitStatus.OK);

    Files.writeString(output, CHEQUERS);
    Outcome refused = plain(args);
    assertThat(refused.status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(refused.out()).isEmpty();
    assertThat(output).hasContent(CHEQUERS);
  }

  @Test
  void aGridReplacesNoOtherLinesOfDigits() throws IOException {
    for (String text : List.of("199\n200\n208\n", "12\n34\n", "01\n10\n11\n", "notes\n")) {
      String other = file(text);

      assertThat(plain("solve", file(CHEQUERS), "--save", other).status())
          .isEqualTo(ExitStatus.BAD_INPUT);

      assertThat(Path.of(other)).hasContent(text);
    }
  }
}
