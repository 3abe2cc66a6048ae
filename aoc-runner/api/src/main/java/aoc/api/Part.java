package aoc.api;

/**
 * One of the two questions that a puzzle asks.
 *
 * @since 1.0
 */
public enum Part {
  ONE(1),
  TWO(2);

  private final int number;

  Part(int number) {
    this.number = number;
  }

  /**
   * The part with this number.
   *
   * @throws BadInputException unless the number is 1 or 2
   */
  public static Part of(int number) {
    return switch (number) {
      case 1 -> ONE;
      case 2 -> TWO;
      default -> throw new BadInputException("there is no part " + number + ": use 1 or 2");
    };
  }

  /** Returns 1 or 2. */
  public int number() {
    return number;
  }

  @Override
  public String toString() {
    return "part " + number;
  }
}
