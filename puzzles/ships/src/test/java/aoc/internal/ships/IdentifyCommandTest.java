package aoc.internal.ships;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.ExitStatus;
import aoc.api.Format;
import aoc.testkit.CommandTester;
import aoc.testkit.CommandTester.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdentifyCommandTest {
  private static final String GLIDER = "x = 3, y = 3\nbo$2bo$3o!\n";

  private final CommandTester ships = CommandTester.of(new ShipsCommand());

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2o$2o! | B3/S23 | still life, period 1
          2o$o! | B3/S23 | still life from generation 1, period 1
          3o! | B3/S23 | oscillator, period 2
          6bo$2o$bo3b3o! | B3/S23 | dies at generation 130
          b3o$o2bo$3bo$3bo$obo! | B3/S23 | spaceship, period 4, velocity 2c/4
          2bo$b3o$3o$3o$2b3o$3b2o! | B36/S01347 | spaceship, period 23, velocity (2,1)c/23
          b3o11b3o$o2bo10bo2bo$3bo4b3o6bo$3bo4bo2bo5bo$2bo4bo8bo! | B3/S23 | puffer, period 140, velocity 70c/140
          6bo$4bob2o$4bobo$4bo$2bo$obo! | B3/S23 | puffer, period 288, velocity 24c/288d
          24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o! | B3/S23 | gun, period 30
          b2o$2o$bo! | B3/S23 | unknown: no repeat in 4096 generations
          """)
  void namesWellKnownPatterns(String rle, String rule, String name) {
    Outcome outcome =
        ships
            .format(Format.PLAIN)
            .stdin("x = 0, y = 0, rule = " + rule + "\n" + rle)
            .run("identify", "-");
    assertThat(outcome.out()).isEqualToIgnoringNewLines(name);
  }

  @Test
  void drawsThePatternAndSaysWhereItHeads() {
    assertThat(ships.stdin(GLIDER).run("identify", "-").out())
        .contains("c/4d (diagonal), 1 right and 1 down")
        .endsWith(".#.\n..#\n###\n");
    assertThat(ships.format(Format.JSON).run("identify", "-").out())
        .startsWith("{\"kind\":\"spaceship\",\"period\":4,\"velocity\":\"c/4d\",\"dx\":1,\"dy\":1");
  }

  @Test
  void aGifHasOneFrameForEachGenerationOfThePeriod(@TempDir Path folder) throws IOException {
    Path gif = folder.resolve("glider.gif");
    ships.stdin(GLIDER).run("identify", "-", "--gif", gif.toString());
    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    try (ImageInputStream in = ImageIO.createImageInputStream(gif.toFile())) {
      reader.setInput(in);
      assertThat(reader.getNumImages(true)).isEqualTo(4);
    }
  }

  @Test
  void malformedRleIsPlaced() {
    Outcome outcome = ships.stdin("x = 3, y = 3\nbo$2b?$3o!").run("identify", "-");
    assertThat(outcome.status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(outcome.err()).contains("standard input: line 2, column 6");
  }

  /** The codes are those of the Catagolue census. */
  @ParameterizedTest
  @CsvSource({
    "2o$2o!, xs4_33",
    "b2o$o2bo$b2o!, xs6_696",
    "2o$obo$bo!, xs5_253",
    "2o$obo$2bo$2b2o!, xs7_178c",
    "3o!, xp2_7",
    "2o$2o$2b2o$2b2o!, xp2_318c",
    "2bo4bo$2ob4ob2o$2bo4bo!, xp15_4r4z4r4",
    "bo$2bo$3o!, xq4_153",
    "b3o$o2bo$3bo$3bo$obo!, xq4_6frc"
  })
  void printsTheApgcodeAndTakesItBack(String rle, String code) {
    assertThat(ships.stdin(rle).run("identify", "-").out())
        .containsPattern("apgcode +" + code + "\\s");
    assertThat(ships.format(Format.JSON).run("identify", code).out())
        .contains("\"apgcode\":\"" + code + "\"");
  }

  @Test
  void whatNeverRepeatsHasNoApgcode() {
    assertThat(ships.format(Format.JSON).stdin("2o!").run("identify", "-").out())
        .contains("\"apgcode\":null");
  }

  /** In Golly too, the blinker of this rule dies: its middle cell has the neighbours 2i. */
  @Test
  void runsAnIsotropicRule() {
    assertThat(ships.stdin("3o!").run("identify", "-", "-r", "s2-i34q/b3").out())
        .contains("dies at generation 2", "B3/S2-i34q");
  }
}
