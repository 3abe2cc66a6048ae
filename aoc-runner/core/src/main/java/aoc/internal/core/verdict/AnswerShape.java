package aoc.internal.core.verdict;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Tells a text that cannot be the answer to any puzzle, such as "None" or "3.0". */
public final class AnswerShape {
  /** The longest real answers have about 60 characters. */
  private static final int LONGEST = 200;

  /** What languages print for a missing or failed result. */
  private static final Set<String> NOTHING =
      Set.of(
          "none",
          "null",
          "nil",
          "nothing",
          "undefined",
          "nan",
          "inf",
          "-inf",
          "infinity",
          "-infinity",
          "true",
          "false",
          "todo",
          "error",
          "optional.empty");

  private AnswerShape() {}

  /** Why no puzzle has this answer; empty if one may. */
  public static Optional<String> fault(String value) {
    if (value.length() > LONGEST && !value.contains("\n")) {
      return Optional.of("the answer has " + value.length() + " characters, which no real one has");
    }
    String why;
    if (value.contains("\n")) {
      return Optional.of("the answer is a picture with an unknown letter");
    } else if (NOTHING.contains(value.toLowerCase(Locale.ROOT))) {
      why = "programs print that when they have none";
    } else if (value.matches("[-+]?(\\d*\\.\\d+([eE][-+]?\\d+)?|\\d[eE][-+]\\d+)")) {
      why = "it is a floating-point number; compute with integers";
    } else if (!value.matches("[!-~&&[^\\[\\](){}<>\"'@`*]]+") || value.matches("[#.]+")) {
      why = "answers are one word of letters and digits, with no label, brackets or quotes";
    } else {
      return Optional.empty();
    }
    return Optional.of("'" + value + "' cannot be an answer: " + why);
  }
}
