package aoc.internal.life.show;

import aoc.internal.day17.alldims.StackPlane;
import aoc.internal.day17.alldims.StackPlane.Stack;
import java.io.PrintWriter;

/** Draws a heat map in text. A cell is two characters wide, which makes it about square. */
enum Terminal {
  SHADES,
  COLOURS_256,
  TRUE_COLOUR;

  private static final String LIGHT_TO_DENSE = ".:-=+*%#@";

  void draw(HeatMap map, String unit, PrintWriter out) {
    StackPlane plane = map.plane();
    for (int y = plane.top(); y < plane.top() + plane.height(); y++) {
      StringBuilder row = new StringBuilder();
      for (int x = plane.left(); x < plane.left() + plane.width(); x++) {
        Stack stack = plane.at(x, y);
        row.append(stack.id() == 0 ? "  " : cell(map.level(stack)));
      }
      out.println(row.toString().stripTrailing());
    }
    out.println();
    if (map.least().equals(map.most())) {
      out.println(cell(1) + " " + HeatMap.brief(map.most()) + "  " + unit + " per cell");
      return;
    }
    StringBuilder legend = new StringBuilder(HeatMap.brief(map.least()) + " ");
    for (int step = 0; step < LIGHT_TO_DENSE.length(); step++) {
      legend.append(cell(step / (LIGHT_TO_DENSE.length() - 1.0)));
    }
    out.println(legend + " " + HeatMap.brief(map.most()) + "  " + unit + " per cell, log scale");
  }

  private String cell(double level) {
    int colour = HeatMap.colour(level);
    int red = colour >> 16;
    int green = (colour >> 8) & 0xff;
    int blue = colour & 0xff;
    return switch (this) {
      case SHADES -> {
        int shade = (int) Math.round(level * (LIGHT_TO_DENSE.length() - 1));
        yield LIGHT_TO_DENSE.substring(shade, shade + 1).repeat(2);
      }
      case COLOURS_256 -> block("5;" + (16 + 36 * sixth(red) + 6 * sixth(green) + sixth(blue)));
      case TRUE_COLOUR -> block("2;" + red + ";" + green + ";" + blue);
    };
  }

  private static String block(String background) {
    return "\u001b[48;" + background + "m  \u001b[0m";
  }

  /** The nearest of xterm's channel values, which are 0, 95, 135, 175, 215 and 255. */
  private static int sixth(int channel) {
    return channel < 48 ? 0 : Math.max(1, (channel - 35) / 40);
  }
}
