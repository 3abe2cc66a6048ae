package aoc.internal.kit;

import aoc.api.BadInputException;
import java.util.Collection;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Errors for mistyped names. */
public final class Names {
  private Names() {}

  /** An error that offers the nearest known name, or all of them if none is near. */
  public static BadInputException unknown(String kind, String name, Collection<String> known) {
    String hint =
        known.stream()
            .min(Comparator.comparingInt(candidate -> distance(name, candidate)))
            .filter(nearest -> distance(name, nearest) <= Math.max(2, name.length() / 3))
            .map(nearest -> "did you mean '" + nearest + "'?")
            .orElse(known.isEmpty() ? "there are none" : "choose from " + String.join(", ", known));
    return new BadInputException("unknown " + kind + " '" + name + "': " + hint);
  }

  /** Levenshtein distance, ignoring case. */
  private static int distance(String a, String b) {
    int[] row = IntStream.rangeClosed(0, b.length()).toArray();
    for (int i = 0; i < a.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 0; j < b.length(); j++) {
        int replace = diagonal + (a.regionMatches(true, i, b, j, 1) ? 0 : 1);
        diagonal = row[j + 1];
        row[j + 1] = Math.min(replace, Math.min(row[j], diagonal) + 1);
      }
    }
    return row[b.length()];
  }
}
