package aoc.internal.patterns;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.api.BadInputException;
import aoc.api.Context;
import aoc.api.Grid;
import aoc.api.Input;
import aoc.api.Line;
import aoc.internal.kit.UserFiles;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPInputStream;

/**
 * What a pattern file holds.
 *
 * @param rule the rule that the file names, birth first ({@code B3/S23}) if it has such a form. It
 *     is not checked here, since the user may give another.
 */
public record PatternFile(Pattern pattern, Optional<String> rule) {
  /** Help for the argument that {@link #load} takes. */
  public static final String HELP =
      "A grid of # and ., RLE, .cells, Life 1.05 or 1.06; - for standard input; or an apgcode.";

  /**
   * Reads what a user named: a file, standard input, or an apgcode if no file has that name. Throws
   * a {@link BadInputException} that names the file.
   */
  public static PatternFile load(String name, Context context) {
    boolean code = Apgcode.recognises(name) && !name.contains(".") && !new File(name).exists();
    byte[] bytes = code ? name.getBytes(UTF_8) : UserFiles.bytes(name, context.in());
    try {
      return read(UserFiles.decode(unpacked(bytes)));
    } catch (BadInputException e) {
      throw e.in(UserFiles.label(name));
    }
  }

  /**
   * Reads any of the formats. The content decides which, since standard input has no extension.
   * Throws {@link BadInputException} with the place.
   */
  public static PatternFile read(Input input) {
    List<Line> lines = input.trimmed().lines();
    if (lines.isEmpty()) {
      throw new BadInputException("the file is empty");
    }
    Line first = lines.get(0);
    if (first.text().startsWith("[M2]") || first.text().startsWith("#MCell")) {
      String format = first.text().startsWith("[") ? "a macrocell" : "an MCell";
      throw first.error(
          "this is " + format + " file, which is not supported; save it from Golly as RLE");
    }
    if (LifeFormat.recognises(first)) {
      return LifeFormat.read(lines);
    }
    if (Apgcode.recognises(first.text())) {
      if (lines.size() > 1) {
        throw lines.get(1).error("expected nothing after the apgcode");
      }
      return Apgcode.read(first);
    }
    if (Rle.recognises(lines)) {
      return Rle.read(lines);
    }
    Pattern pattern = CellsFormat.recognises(lines) ? CellsFormat.read(lines) : grid(lines);
    return of(pattern, Optional.empty());
  }

  /** A file whose rule is as it was written. */
  static PatternFile of(Pattern pattern, Optional<String> rule) {
    return new PatternFile(pattern, rule.map(text -> RuleText.tryBirthFirst(text).orElse(text)));
  }

  /** Golly keeps large patterns as {@code .rle.gz}. One byte past the limit is enough to refuse. */
  private static byte[] unpacked(byte[] bytes) {
    if (bytes.length < 2
        || ((bytes[0] & 0xff) | (bytes[1] & 0xff) << 8) != GZIPInputStream.GZIP_MAGIC) {
      return bytes;
    }
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
      return in.readNBytes(Input.MAX_BYTES + 1);
    } catch (IOException e) {
      throw new BadInputException("this gzip file is damaged or cut short");
    }
  }

  private static Pattern grid(List<Line> lines) {
    Grid grid = Grid.of(lines, "#.");
    return Pattern.of(grid.width(), grid.height(), (x, y) -> grid.at(x, y) == '#');
  }
}
