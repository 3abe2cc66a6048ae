package aoc.internal.kit;

/** Turns what a solver gave into what one would type into the site. */
public final class AnswerText {
  /** Above 15 digits, a floating-point number may already have lost its last ones. */
  private static final String WHOLE_FLOAT = "-?\\d{1,15}\\.0+";

  private AnswerText() {}

  /**
   * Letter art becomes its letters, "5.0" becomes "5", and a number's typographic minus becomes
   * "-". All else stays as it is.
   */
  public static String read(String given) {
    if (!given.isEmpty() && given.charAt(0) > '~' && given.matches("[\\p{Pd}\u2212][0-9]+")) {
      return "-" + given.substring(1);
    }
    return given.endsWith("0") && given.contains(".") && given.matches(WHOLE_FLOAT)
        ? given.substring(0, given.indexOf('.'))
        : LetterArt.read(given);
  }
}
