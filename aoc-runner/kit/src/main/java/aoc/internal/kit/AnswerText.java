package aoc.internal.kit;

/** Turns what a solver gave into what one would type into the site. */
public final class AnswerText {
  /** Above 15 digits, a floating-point number may already have lost its last ones. */
  private static final String WHOLE_FLOAT = "-?\\d{1,15}\\.0+";

  private AnswerText() {}

  /** Letter art becomes its letters and "5.0" becomes "5". All else stays as it is. */
  public static String read(String given) {
    return given.endsWith("0") && given.contains(".") && given.matches(WHOLE_FLOAT)
        ? given.substring(0, given.indexOf('.'))
        : LetterArt.read(given);
  }
}
