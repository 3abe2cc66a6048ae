package aoc.internal.kit;

import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A flat SVG document. An element's attributes are written as in the file, with {@code %s} for each
 * value. Values and text are escaped, and fractions get one decimal:
 *
 * <pre>{@code
 * svg.text("a < b", "x=%s y=%s fill=black", 10, 2.25);
 * }</pre>
 */
public final class Svg {
  private static final Pattern NOT_IN_XML =
      Pattern.compile("[\\x00-\\x08\\x0b\\x0c\\x0e-\\x1f\\ufffe\\uffff]");

  private final StringBuilder xml = new StringBuilder();

  /** An empty picture in a sans-serif font, with further attributes for the whole of it. */
  public Svg(int width, int height, String attributes, Object... values) {
    xml.append("<svg xmlns=\"http://www.w3.org/2000/svg\" font-family=\"sans-serif\"");
    append("width=%s height=%s viewBox=%s", width, height, "0 0 " + width + " " + height);
    append(attributes, values).append('>');
  }

  /** Adds an element that has no content, such as a {@code rect}. */
  public void shape(String name, String attributes, Object... values) {
    xml.append("\n<").append(name);
    append(attributes, values).append("/>");
  }

  /** Adds a label. */
  public void text(String text, String attributes, Object... values) {
    xml.append("\n<text");
    append(attributes, values).append('>').append(escape(text)).append("</text>");
  }

  /** Names the picture, for tooltips and screen readers. */
  public void title(String text) {
    xml.append("\n<title>").append(escape(text)).append("</title>");
  }

  /** A coordinate as this class writes it. */
  public static String number(double value) {
    return String.format(Locale.ROOT, "%.1f", value);
  }

  /** The document. */
  @Override
  public String toString() {
    return xml + "</svg>\n";
  }

  private StringBuilder append(String attributes, Object... values) {
    int used = 0;
    for (String attribute : attributes.split(" ", -1)) {
      String[] sides = attribute.split("=", 2);
      Object value = sides[1].equals("%s") ? values[used++] : sides[1];
      String text = value instanceof Double real ? number(real) : value.toString();
      xml.append(' ').append(sides[0]).append("=\"").append(escape(text)).append('"');
    }
    return xml;
  }

  private static String escape(String text) {
    String legal = NOT_IN_XML.matcher(text).replaceAll("?");
    return legal
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
