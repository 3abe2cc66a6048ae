package aoc.years.invent;

import aoc.toolkit.Choices;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;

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
    return choices.list(count, unused(choices, alphabet, shortest, longest, reserved));
  }

  /**
   * Gives such labels one at a time. Where one is taken it gives the next that is free, as after
   * "az" comes "ba", so that shrinking can make them all plain.
   */
  public static Supplier<String> unused(
      Choices choices, String alphabet, int shortest, int longest, String... reserved) {
    Set<String> taken = new HashSet<>(List.of(reserved));
    return () -> {
      String first = label(choices, alphabet, shortest, longest);
      String name = first;
      while (!taken.add(name)) {
        name = next(name, alphabet);
        if (name.equals(first)) {
          choices.assume(first.length() < longest);
          first += alphabet.charAt(0);
          name = first;
        }
      }
      return name;
    };
  }

  private static String next(String label, String alphabet) {
    if (label.isEmpty()) {
      return label;
    }
    String start = label.substring(0, label.length() - 1);
    int following = (alphabet.indexOf(label.charAt(start.length())) + 1) % alphabet.length();
    return (following == 0 ? next(start, alphabet) : start) + alphabet.charAt(following);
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
