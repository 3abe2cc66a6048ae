package aoc.internal.mosaic.picture;

import aoc.internal.mosaic.rules.Grids;
import aoc.internal.mosaic.rules.Palette;

/** How one cell is shown: a colour, a character for where there is no colour, and maybe a mark. */
public record Tile(int rgb, char symbol, boolean marked) {
  private static final int WHITE = 0xffffff;

  /** A tile with no mark. */
  public Tile(int rgb, char symbol) {
    this(rgb, symbol, /* marked= */ false);
  }

  /** A cell in a colour of the palette, or an empty one. */
  public static Tile of(Palette palette, int colour) {
    return colour == Grids.EMPTY
        ? new Tile(WHITE, '.')
        : new Tile(palette.rgb().get(colour), Palette.DIGITS.charAt(colour));
  }

  /** A grey, from black at 0 to white at 1. */
  public static Tile grey(double lightness, char symbol) {
    return new Tile(0x010101 * (int) Math.round(255 * lightness), symbol);
  }

  /** This tile, marked. */
  public Tile withMark() {
    return new Tile(rgb, symbol, /* marked= */ true);
  }

  /** This tile, marked if the condition holds. */
  public Tile markedIf(boolean condition) {
    return new Tile(rgb, symbol, condition);
  }

  /** This tile with another character. */
  public Tile withSymbol(char symbol) {
    return new Tile(rgb, symbol, marked);
  }

  /** The tile two characters wide, for a terminal. */
  String ansi() {
    int red = rgb >> 16;
    int green = rgb >> 8 & 0xff;
    int blue = rgb & 0xff;
    String ink = 3 * red + 6 * green + blue > 1280 ? "30" : "97";
    return "\033[" + ink + ";48;2;" + red + ";" + green + ";" + blue + (marked ? "m[]" : "m  ");
  }
}
