package aoc.internal.core.host;

import java.io.PrintWriter;
import java.util.HexFormat;

/**
 * The one place where text is made safe for a terminal. A control character from a file, a solver
 * or the site is spelled out, as in JSON, so that it cannot move the cursor or retitle the window.
 * Line ends, tabs and our own colours pass.
 */
final class EscapingWriter extends PrintWriter {
  private final PrintWriter target;
  private final char colourMark;

  /** A colour is {@code colourMark}, "[", digits and semicolons, and "m". */
  EscapingWriter(PrintWriter target, char colourMark) {
    super(target, true);
    this.target = target;
    this.colourMark = colourMark;
  }

  @Override
  public void write(int c) {
    write(String.valueOf((char) c));
  }

  @Override
  public void write(char[] text, int offset, int length) {
    write(new String(text, offset, length));
  }

  @Override
  public void write(String text, int offset, int length) {
    target.write(escape(text.substring(offset, offset + length), colourMark));
  }

  static String escape(String text, char colourMark) {
    StringBuilder safe = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == colourMark && startsColour(text, i + 1)) {
        safe.append('\033');
      } else if (isObeyed(c) && !text.startsWith("\r\n", i)) {
        safe.append("\\u").append(HexFormat.of().toHexDigits(c));
      } else {
        safe.append(c);
      }
    }
    return safe.toString();
  }

  /** Besides the control characters, those that turn the direction of writing around. */
  private static boolean isObeyed(char c) {
    return (Character.isISOControl(c) && c != '\n' && c != '\t')
        || (c >= 0x202a && c <= 0x202e)
        || (c >= 0x2066 && c <= 0x2069);
  }

  private static boolean startsColour(String text, int start) {
    int end = start + 1;
    while (end < text.length() && "0123456789;".indexOf(text.charAt(end)) >= 0) {
      end++;
    }
    return text.startsWith("[", start) && text.startsWith("m", end);
  }
}
