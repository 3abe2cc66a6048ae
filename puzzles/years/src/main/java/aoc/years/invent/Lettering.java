package aoc.years.invent;

import aoc.internal.kit.LetterArt;
import aoc.toolkit.Choices;
import aoc.toolkit.Point;
import java.util.ArrayList;
import java.util.List;

/** Made-up words in the site's two fonts, for the puzzles whose answer is a picture. */
public enum Lettering {
  /**
   * Letters of 4 by 6, one every 5 columns. The I and the Y have other widths, and are left out.
   */
  SMALL("ABCEFGHJKLOPRSUZ", 6, 5),

  /** Letters of 6 by 10, one every 8 columns. */
  LARGE("ABCEFGHJKLNPRXZ", 10, 8);

  private final String alphabet;
  private final int height;
  private final int pitch;

  Lettering(String alphabet, int height, int pitch) {
    this.alphabet = alphabet;
    this.height = height;
    this.pitch = pitch;
  }

  /** The lit points of so many letters, with (0, 0) at the top left. */
  public List<Point> word(Choices choices, int letters) {
    String word = Names.label(choices, alphabet, letters, letters);
    List<Point> lit = new ArrayList<>();
    for (int i = 0; i < letters; i++) {
      Point corner = new Point(i * pitch, 0);
      LetterArt.pointsOf(word.charAt(i), height).forEach(point -> lit.add(corner.plus(point)));
    }
    return lit;
  }
}
