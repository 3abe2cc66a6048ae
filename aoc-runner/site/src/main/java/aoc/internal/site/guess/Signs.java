package aoc.internal.site.guess;

/**
 * What speaks for a guess. The likeliest guess of a page may still be unlikely, as on a page that
 * has no example, and a wrong guess is worse than none. So the input and the answer must each
 * convince by themselves. docs/performance.md has what these limits gain and cost.
 */
final class Signs {
  /** The least {@link Likeness} to the real input. A drawing of the input seldom has half. */
  private static final double LEAST_LIKENESS = 0.5;

  /** Any number may glow, so its sentence must also read like a result. */
  private static final double LEAST_IF_GLOWING = 3.5;

  /** The early years let few answers glow. There the sentence is the only sign. */
  private static final double LEAST_IF_PLAIN = 1.5;

  private Signs() {}

  /**
   * Whether a text convinces as an input.
   *
   * @param announced whether the prose presents it as an example
   * @param likeness to the real input; 1 if that is not at hand
   */
  static boolean ofInput(boolean announced, double likeness) {
    return announced && likeness >= LEAST_LIKENESS;
  }

  /**
   * Whether a value convinces as the answer.
   *
   * @param rivals how many other values are nearly as likely
   */
  static boolean ofAnswer(Value value, double likelihood, long rivals) {
    return value.emphasised()
        ? likelihood >= LEAST_IF_GLOWING && rivals <= 1
        : likelihood >= LEAST_IF_PLAIN && rivals == 0;
  }
}
