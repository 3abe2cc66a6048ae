package aoc.internal.ships;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import aoc.internal.patterns.Rle;
import aoc.ships.api.Shape;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Golly's {@code bgolly}, as a judge that shares no code with us. CI installs it. */
final class Golly {
  private final Path folder;

  /** Skips the test if Golly is missing, unless the build requires it. */
  Golly(Path folder) {
    this.folder = folder;
    boolean installed =
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(place -> new File(place, "bgolly").canExecute());
    assumeTrue(installed || Boolean.getBoolean("aoc.requireGolly"), "bgolly is not on the path");
  }

  /** The RLE that Golly writes after running this one. */
  String run(String rle, int generations) throws IOException {
    Path in = Files.writeString(folder.resolve("in.rle"), rle);
    Path out = folder.resolve("out.rle");
    Process golly =
        new ProcessBuilder("bgolly", "-m", "" + generations, "-o", out.toString(), in.toString())
            .redirectErrorStream(true)
            .start();
    String said = new String(golly.getInputStream().readAllBytes(), UTF_8);
    assertThat(golly.onExit().join().exitValue()).as(said).isZero();
    return Files.readString(out);
  }

  /** The shape some generations later, moved to the origin. The rule is passed on unread. */
  Shape after(Shape start, String rule, int generations) throws IOException {
    return Shapes.fromRle(run(Rle.write(Shapes.pattern(start), rule), generations));
  }
}
