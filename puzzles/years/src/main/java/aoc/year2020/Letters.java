package aoc.year2020;

/** The alphabet of the puzzles' words. */
final class Letters {
  static final String LOWER_CASE = "abcdefghijklmnopqrstuvwxyz";

  private Letters() {}
}
