package aoc.internal.core.verdict;

import java.math.BigInteger;
import java.util.Optional;

/** How messages speak of answers. */
public final class Phrases {
  private Phrases() {}

  /** "too high" or "too low", if an answer and the right one are different integers. */
  public static Optional<String> direction(String answer, String right) {
    if (!answer.matches("-?\\d{1,999}") || !right.matches("-?\\d{1,999}")) {
      return Optional.empty();
    }
    int order = new BigInteger(answer).compareTo(new BigInteger(right));
    return order == 0 ? Optional.empty() : Optional.of(order > 0 ? "too high" : "too low");
  }

  /** An answer for use in a sentence. Reports show a picture apart. */
  static String inOneLine(String answer) {
    return answer.contains("\n") ? "a picture" : answer;
  }
}
