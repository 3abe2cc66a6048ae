package aoc.internal.site.guess;

/** Something in a page that may be an example's input or its answer. */
sealed interface Mention permits Block, Value {
  String text();

  /** Whether the prose presents it as an example's input. */
  boolean isAnnounced();
}
