package aoc.internal.core.guess;

/** Something in a page that may be an example's input or its answer. */
sealed interface Mention permits Block, Value {
  String text();
}
