package aoc.internal.kit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import aoc.api.BadInputException;
import aoc.api.Input;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/**
 * The one place where a user's bytes become text. The library reads UTF-8, or what a byte-order
 * mark names, and fails on anything else. That is YAML's rule for text, and nothing is guessed.
 *
 * @param text all that follows the mark, with its own line ends
 * @param size the file's length in bytes
 */
public record TextFile(String text, Charset charset, int size) {
  private static final String MARK = "\uFEFF";

  /** Decodes a file; the caller adds its name to the {@link BadInputException}. */
  public static TextFile of(byte[] bytes) {
    StringWriter text = new StringWriter(bytes.length);
    try (YamlUnicodeReader reader = new YamlUnicodeReader(new ByteArrayInputStream(bytes))) {
      reader.transferTo(text);
      if (text.getBuffer().indexOf("\0") >= 0) {
        throw notText();
      }
      return new TextFile(text.toString(), reader.getEncoding(), bytes.length);
    } catch (IOException e) {
      throw notText();
    }
  }

  /** The text in which to look for ASCII words: if the bytes are no text, one to a character. */
  public static String toScan(byte[] bytes) {
    try {
      return of(bytes).text;
    } catch (BadInputException notText) {
      return new String(bytes, ISO_8859_1);
    }
  }

  /** The canonical text of a file of at most {@link Input#MAX_BYTES}. */
  public static Input decode(byte[] bytes) {
    if (bytes.length > Input.MAX_BYTES) {
      throw new BadInputException("the file is larger than the limit of 16 MiB");
    }
    // Input drops a mark too. Stored hashes rely on a file losing one mark, never two.
    String text = of(bytes).text;
    return Input.of(text.startsWith(MARK) ? MARK + text : text);
  }

  /** The bytes of another text, saved as this file was. */
  public byte[] saving(String edited) {
    boolean marked = text.getBytes(charset).length < size;
    return ((marked ? MARK : "") + edited).getBytes(charset);
  }

  /** Lines to put into this file, with the line ends that it has. */
  public String withLineEnds(String lines) {
    return text.contains("\r\n") ? lines.replace("\n", "\r\n") : lines;
  }

  private static BadInputException notText() {
    return new BadInputException(
        "this is a binary file, or text in an encoding that it does not name; save it as UTF-8");
  }
}
