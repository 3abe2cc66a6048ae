package aoc.internal.kit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.api.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * A kind of file that a command saves where the user says. It replaces only a file of its own kind,
 * so a command can be repeated, but a slip such as {@code --save rules.toml} costs nothing.
 */
public final class OutputKind {
  public static final OutputKind PNG = new OutputKind("a PNG picture", "\\x89PNG");
  public static final OutputKind GIF = new OutputKind("a GIF picture", "GIF8[79]a");
  public static final OutputKind SVG = xml("an SVG picture", "svg");

  private static final int OPENING_BYTES = 1 << 17;

  private final String name;
  private final Pattern opening;

  /** The opening is a regular expression for a file's first bytes, one to a character. */
  public OutputKind(String name, String opening) {
    this.name = name;
    this.opening = Pattern.compile(opening);
  }

  /** XML whose root's name starts so. */
  public static OutputKind xml(String name, String root) {
    return new OutputKind(name, "(?:\\xEF\\xBB\\xBF)?(?:\\s*+<[?!][^>]*+>)*+\\s*+<" + root);
  }

  /** Whether these bytes start as a file of this kind does. */
  public boolean opens(byte[] bytes) {
    int length = Math.min(bytes.length, OPENING_BYTES);
    return opening.matcher(new String(bytes, 0, length, ISO_8859_1)).lookingAt();
  }

  /** Refuses a file that holds something else. Call it before long work, too. */
  public void check(Path file) {
    if (!Files.isRegularFile(file)) {
      return;
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] start = in.readNBytes(OPENING_BYTES);
      if (start.length > 0 && !opens(start)) {
        throw new BadInputException(
            file + " exists and is not " + name + ": name another file, or remove it");
      }
    } catch (IOException e) {
      throw new BadInputException("cannot read " + file + ": " + UserFiles.reason(e));
    }
  }

  public void write(Path file, String text) throws IOException {
    write(file, text.getBytes(UTF_8));
  }

  public void write(Path file, byte[] bytes) throws IOException {
    check(file);
    AtomicFiles.write(file, bytes);
  }
}
