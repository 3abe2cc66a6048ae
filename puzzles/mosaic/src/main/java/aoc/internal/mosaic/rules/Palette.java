package aoc.internal.mosaic.rules;

import aoc.mosaic.api.RuleSet;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What the colours are called and how they are drawn: 0xRRGGBB, in cells of some proportions. */
public record Palette(List<String> names, List<Integer> rgb, int cellHeight, int cellWidth) {
  /** The character that stands for each colour in a grid. */
  public static final String DIGITS =
      "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

  private static final List<Integer> STOCK =
      List.of(0xc8372d, 0xf2b632, 0x1f3d7a, 0x2a9db0, 0x5b9a3c, 0x7d4a9e, 0xe8833a, 0xe58fb1);

  static Palette read(Value file) {
    List<String> names = readNames(file);
    List<Integer> rgb =
        file.find("palette")
            .map(
                list ->
                    list.list(names.size(), "one entry for each of " + names.size() + " colours"))
            .map(entries -> entries.stream().map(Palette::readRgb).toList())
            .orElseGet(() -> IntStream.range(0, names.size()).mapToObj(Palette::stock).toList());
    List<Integer> shape =
        file.find("cell-shape")
            .map(
                list ->
                    list.list(2, "[height, width]").stream().map(n -> n.integer(1, 16)).toList())
            .orElse(List.of(1, 1));
    return new Palette(names, rgb, shape.get(0), shape.get(1));
  }

  /** The colour that a rule gives by name or by number. */
  int colour(Value value) {
    return value.isText()
        ? names.indexOf(value.choice("colour", names))
        : value.integer(0, names.size() - 1);
  }

  private static List<String> readNames(Value file) {
    Optional<Value> palette = file.find("palette");
    if (file.find("colours").isEmpty() && palette.isPresent()) {
      return numbered(count(palette.get()));
    }
    Value colours = file.get("colours");
    if (!colours.isList()) {
      return numbered(colours.integer(1, RuleSet.MAX_COLOURS));
    }
    List<String> names = new ArrayList<>(count(colours));
    for (Value name : colours.list()) {
      if (names.contains(name.label())) {
        throw name.error("two colours are called '" + name.label() + "'");
      }
      names.add(name.label());
    }
    return List.copyOf(names);
  }

  private static int count(Value list) {
    int count = list.list().size();
    if (count < 1 || count > RuleSet.MAX_COLOURS) {
      throw list.expected("1 to " + RuleSet.MAX_COLOURS + " colours");
    }
    return count;
  }

  private static List<String> numbered(int count) {
    return IntStream.range(0, count).mapToObj(colour -> "colour " + colour).toList();
  }

  private static int readRgb(Value entry) {
    if (!entry.text().matches("#(\\p{XDigit}{3}){1,2}")) {
      throw entry.expected("a colour such as \"#c8372d\"");
    }
    String hex = entry.text().substring(1);
    return Integer.parseInt(hex.length() == 3 ? hex.replaceAll("\\w", "$0$0") : hex, 16);
  }

  /** After the stock colours, steps of the golden ratio keep neighbouring hues far apart. */
  private static int stock(int colour) {
    return colour < STOCK.size()
        ? STOCK.get(colour)
        : Color.HSBtoRGB(colour * 0.618034f, 0.6f, 0.55f + colour % 3 * 0.2f) & 0xffffff;
  }
}
