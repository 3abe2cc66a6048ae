package aoc.ships.api;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Hensel notation, which names each arrangement of a cell's live neighbours by their count and a
 * letter. Arrangements that are turns or mirror images of each other share a name.
 *
 * <p>Half a rule, such as {@code 2-i34q}, is a list of counts. Letters after a count keep only
 * those arrangements, and letters after a minus leave them out: here every 2 but 2i, every 3, and
 * 4q.
 *
 * <p>An arrangement is held as the nine bits of {@link Rule#next(int)}, with the middle one clear.
 */
final class Hensel {
  static final int MIDDLE = 1 << 4;
  private static final int RING = 0b111_101_111;

  /** One picture of each name. For 5 to 7 neighbours, the letter is that of the dead ones. */
  private static final String CHART =
      """
      1c   1e   2a   2c   2e   2i   2k   2n
      #..  .#.  ##.  #.#  .#.  ...  #..  ..#
      ...  ...  ...  ...  #..  #.#  ..#  ...
      ...  ...  ...  ...  ...  ...  ...  #..
      3a   3c   3e   3i   3j   3k   3n   3q   3r   3y
      ##.  #.#  .#.  ###  .##  .#.  #.#  .##  #..  #..
      #..  ...  #.#  ...  #..  ..#  #..  ...  #.#  ..#
      ...  #..  ...  ...  ...  #..  ...  #..  ...  #..
      4a   4c   4e   4i   4j   4k   4n   4q   4r   4t   4w   4y   4z
      ###  #.#  .#.  #.#  .#.  ##.  ###  .##  ##.  #..  .##  #.#  ..#
      #..  ...  #.#  #.#  #.#  ..#  ...  ..#  #.#  #.#  #..  ..#  #.#
      ...  #.#  .#.  ...  #..  #..  #..  #..  ...  #..  #..  #..  #..
      """;

  /** By arrangement. With 0 or 8 neighbours there is only one, and its letter is a blank. */
  private static final char[] LETTERS = readChart();

  private Hensel() {}

  /** The arrangements that half a rule names. The whole rule is for the error. */
  static BitSet parse(String half, String rule) {
    BitSet named = new BitSet();
    for (String term : half.isEmpty() ? new String[0] : half.split("(?=[0-9])", -1)) {
      if (!term.matches("[0-8](-?[a-z]+)?")) {
        throw Rule.unsupported(
            rule, "'" + term + "' is not a count from 0 to 8, with or without letters");
      }
      int count = term.charAt(0) - '0';
      String letters = term.substring(1).replace("-", "");
      String known = letters(count, everything());
      for (int i = 0; i < letters.length(); i++) {
        char letter = letters.charAt(i);
        if (known.indexOf(letter) < 0) {
          String has = known.isBlank() ? "no letters" : "only the letters " + known;
          throw Rule.unsupported(
              rule, "there is no " + count + letter + ": " + count + " has " + has);
        }
      }
      if (!letters.isEmpty() && half.indexOf(term.charAt(0)) != half.lastIndexOf(term.charAt(0))) {
        throw Rule.unsupported(rule, "it names " + count + " twice; write its letters together");
      }
      boolean only = !letters.isEmpty() && !term.contains("-");
      for (int cells = 0; cells <= RING; cells++) {
        if (has(cells, count) && (letters.indexOf(LETTERS[cells]) >= 0) == only) {
          named.set(cells);
        }
      }
    }
    return named;
  }

  /** Half a rule in its shortest spelling, which is Golly's. */
  static String write(BitSet named) {
    BitSet others = everything();
    others.andNot(named);
    StringBuilder text = new StringBuilder();
    for (int count = 0; count <= 8; count++) {
      String with = letters(count, named);
      String without = "-" + letters(count, others);
      if (!with.isEmpty()) {
        String shorter = without.length() < with.length() ? without : with;
        text.append(count).append(without.equals("-") ? "" : shorter);
      }
    }
    return text.toString();
  }

  /** The letters, in order, of those arrangements of a set that have this count. */
  private static String letters(int count, BitSet arrangements) {
    BitSet found = new BitSet();
    for (int cells = 0; cells <= RING; cells++) {
      if (has(cells, count) && arrangements.get(cells)) {
        found.set(LETTERS[cells]);
      }
    }
    StringBuilder letters = new StringBuilder();
    for (int letter = found.nextSetBit(0); letter >= 0; letter = found.nextSetBit(letter + 1)) {
      letters.append((char) letter);
    }
    return letters.toString();
  }

  private static boolean has(int cells, int count) {
    return (cells & MIDDLE) == 0 && Integer.bitCount(cells) == count;
  }

  private static BitSet everything() {
    BitSet all = new BitSet();
    all.set(0, RING + 1);
    return all;
  }

  private static char[] readChart() {
    char[] letters = new char[RING + 1];
    Arrays.fill(letters, ' ');
    String[] lines = CHART.split("\n", -1);
    for (int top = 0; top + 3 < lines.length; top += 4) {
      for (int left = 0; left < lines[top].length(); left += 5) {
        int cells = 0;
        for (int cell = 0; cell < 9; cell++) {
          cells |= lines[top + 1 + cell / 3].charAt(left + cell % 3) == '#' ? 1 << cell : 0;
        }
        // Flipping and transposing by turns visits all eight symmetries of the square.
        for (int step = 0; step < 8; step++) {
          cells = step % 2 == 0 ? flipped(cells) : transposed(cells);
          letters[cells] = lines[top].charAt(left + 1);
          if (Integer.bitCount(cells) < 4) {
            letters[RING ^ cells] = letters[cells];
          }
        }
      }
    }
    return letters;
  }

  private static int flipped(int cells) {
    return (cells & 0b111) << 6 | (cells & 0b111_000) | cells >> 6;
  }

  private static int transposed(int cells) {
    int result = 0;
    for (int cell = 0; cell < 9; cell++) {
      result |= (cells >> cell & 1) << (cell % 3 * 3 + cell / 3);
    }
    return result;
  }
}
