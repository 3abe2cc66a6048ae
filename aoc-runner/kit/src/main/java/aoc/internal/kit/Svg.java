package aoc.internal.kit;

import java.util.Locale;

/**
 * A flat SVG document. An element's attributes are written as in the file, with {@code %s} for each
 * value. Values and text are escaped, and fractions get one decimal:
 *
 * <pre>{@code
 * svg.text("a < b", "x=%s y=%s fill=black", 10, 2.25);
 * }</pre>
 */
public final class Svg {
  private final Xml root = new Xml("svg").set("xmlns", "http://www.w3.org/2000/svg");

  /** An empty picture in a sans-serif font, with further attributes for the whole of it. */
  public Svg(int width, int height, String attributes, Object... values) {
    root.set("font-family", "sans-serif").set("width", width).set("height", height);
    set(root.set("viewBox", "0 0 " + width + " " + height), attributes, values);
  }

  /** Adds an element that has no content, such as a {@code rect}. */
  public void shape(String name, String attributes, Object... values) {
    set(root.add(name), attributes, values);
  }

  /** Adds a label. */
  public void text(String text, String attributes, Object... values) {
    set(root.add("text").append(text), attributes, values);
  }

  /** Names the picture, for tooltips and screen readers. */
  public void title(String text) {
    root.add("title").append(text);
  }

  /** A coordinate as this class writes it. */
  public static String number(double value) {
    return String.format(Locale.ROOT, "%.1f", value);
  }

  /** The document. */
  @Override
  public String toString() {
    return root.toString();
  }

  private static void set(Xml element, String attributes, Object... values) {
    int used = 0;
    for (String attribute : attributes.split(" ", -1)) {
      String[] sides = attribute.split("=", 2);
      Object value = sides[1].equals("%s") ? values[used++] : sides[1];
      element.set(sides[0], value instanceof Double real ? number(real) : value);
    }
  }
}
