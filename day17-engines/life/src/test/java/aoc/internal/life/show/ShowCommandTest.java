package aoc.internal.life.show;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Format;
import aoc.internal.life.LifeCommand;
import aoc.testkit.CommandTester;
import aoc.testkit.CommandTester.Outcome;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShowCommandTest {
  private static final String GLIDER = ".#.\n..#\n###\n";

  private static Outcome show(Format format, String seed, String options, String... more) {
    Stream<String> args =
        Stream.concat(Stream.of(("show - " + options).split(" ")), Stream.of(more));
    return CommandTester.of(new LifeCommand())
        .format(format)
        .stdin(seed)
        .run(args.toArray(String[]::new));
  }

  @Test
  void theCubesOfTheMapAddUpToThePopulation() {
    String map = show(Format.PLAIN, GLIDER, "--dims 4 --cubes").out();
    assertThat(Arrays.stream(map.split("\\s")).mapToInt(Integer::parseInt).sum()).isEqualTo(848);
  }

  @Test
  void theTerminalGetsShadesAndALegend() {
    assertThat(show(Format.TEXT, GLIDER, "--cycles 0").out())
        .startsWith("  @@\n    @@\n@@@@@@\n\n@@ 1  cosets per cell\n");
    assertThat(show(Format.TEXT, GLIDER, "--dims 10").out())
        .contains("log scale", "population 20251648");
    assertThat(show(Format.TEXT, "#", "--dims 5").out())
        .isEqualTo("B3/S23, d = 5, t = 6: population 0, cosets 0\n");
  }

  @Test
  void jsonPlacesTheMapRelativeToTheSeed() {
    assertThat(show(Format.JSON, "###", "--dims 3 --cycles 1 --cubes").out())
        .contains("\"left\":1,\"top\":-1,\"rows\":[[\"3\"],[\"3\"],[\"3\"]]");
  }

  @Test
  void theAnimationHasAFrameForEachCycleAndEndsOnThePicture(@TempDir Path folder)
      throws IOException {
    Path png = folder.resolve("map.png");
    Path gif = folder.resolve("map.gif");
    show(Format.TEXT, GLIDER, "--dims 1000 --cubes", "--png=" + png, "--gif=" + gif);
    int[] picture = pixels(ImageIO.read(png.toFile()));
    assertThat(Arrays.stream(picture).distinct()).contains(0xff482878, 0xfffde725);
    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    try (ImageInputStream in = ImageIO.createImageInputStream(gif.toFile())) {
      reader.setInput(in);
      assertThat(reader.getNumImages(true)).isEqualTo(7);
      assertThat(Arrays.mismatch(pixels(reader.read(6)), picture)).isNegative();
      assertThat(Arrays.mismatch(pixels(reader.read(5)), picture)).isNotNegative();
    }
  }

  @Test
  void aMapTooWideForATerminalSuggestsAPicture() {
    assertThat(show(Format.TEXT, "#".repeat(300), "--cycles 0").err()).contains("use --png");
  }

  private static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }
}
