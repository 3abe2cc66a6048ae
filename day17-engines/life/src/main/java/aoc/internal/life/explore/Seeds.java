package aoc.internal.life.explore;

import aoc.api.BadInputException;
import aoc.day17.api.Seed;
import java.util.List;

/** The presets, and a seed's spelling in a URL: rows of {@code o} and {@code .}, joined by "-". */
final class Seeds {
  static final int MAX_SIDE = 32;

  record Preset(String name, String seed) {}

  private static final String BULLS_EYE =
      "..oooo..-.o....o.-o......o-o..oo..o-o..oo..o-o......o-.o....o.-..oooo..";

  static final List<Preset> PRESETS =
      List.of(
          new Preset(
              "Glider", "........-........-...o....-....o...-..ooo...-........-........-........"),
          new Preset("Tub", ".......-.......-...o...-..o.o..-...o...-.......-......."),
          new Preset(
              "Full block",
              "oooooooo-oooooooo-oooooooo-oooooooo-oooooooo-oooooooo-oooooooo-oooooooo"),
          new Preset("Bulls-eye", BULLS_EYE),
          new Preset(
              "Broken bar code",
              "o.oo.o.o-o.oo.o.o-o.oo...o-..o..o.o-..o..o.o-o.oo...o-o.oo.o.o-o.oo.o.o"),
          new Preset(
              "Spiral galaxy",
              "...oooo...-..o....oo.-.o........-.o..ooo...-.o..oo.o..-"
                  + "..o.oo..o.-...ooo..o.-........o.-.oo....o..-...oooo..."));

  private Seeds() {}

  /** What the page opens with when it is given no file. */
  static Seed first() {
    return decode(BULLS_EYE);
  }

  /** Whether a text is a seed of several rows, as a link spells it. */
  static boolean isEncoded(String text) {
    return text.matches("[o.]++-[-o.]++");
  }

  static Seed decode(String text) {
    try {
      return requireDrawable(Seed.parse(text.replace('o', '#').replace('-', '\n')));
    } catch (BadInputException e) {
      throw e.in("the seed in the address");
    }
  }

  static String encode(Seed seed) {
    return requireDrawable(seed).toString().replace('#', 'o').replace('\n', '-');
  }

  static Seed requireDrawable(Seed seed) {
    if (seed.width() > MAX_SIDE || seed.height() > MAX_SIDE) {
      throw new BadInputException(
          "this seed is %d by %d, and the explorer takes at most %d by %d; aoc life show has room for more"
              .formatted(seed.width(), seed.height(), MAX_SIDE, MAX_SIDE));
    }
    return seed;
  }
}
