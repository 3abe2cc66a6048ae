package aoc.years.invent;

import aoc.toolkit.Choices;
import java.util.List;
import java.util.Locale;

/** Made-up labels and words. */
public final class Names {
  public static final String LOWER = "abcdefghijklmnopqrstuvwxyz";
  public static final String UPPER = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  public static final String DIGITS = "0123456789";
  public static final String VOWELS = "aeiou";
  public static final String CONSONANTS = "bcdfghjklmnpqrstvwxz";

  private Names() {}

  /** Any letters of an alphabet: "qxk". */
  public static String label(Choices choices, String alphabet, int shortest, int longest) {
    return choices.text(choices.between(shortest, longest), () -> choices.pick(alphabet));
  }

  /** So many different labels, none of which is among those that the puzzle reserves. */
  public static List<String> labels(
      Choices choices, int count, String alphabet, int shortest, int longest, String... reserved) {
    List<String> taken = List.of(reserved);
    return choices.distinct(
        count,
        () ->
            choices.until(
                () -> label(choices, alphabet, shortest, longest), name -> !taken.contains(name)));
  }

  /** A word of two to four syllables that can be spoken: "bakemo". */
  public static String word(Choices choices) {
    return choices.text(
        choices.between(2, 4), () -> "" + choices.pick(CONSONANTS) + choices.pick(VOWELS));
  }

  /** A word with a capital, for a person or a place: "Bakemo". */
  public static String proper(Choices choices) {
    String word = word(choices);
    return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
  }
}
