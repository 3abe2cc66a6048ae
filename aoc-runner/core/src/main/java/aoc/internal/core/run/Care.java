package aoc.internal.core.run;

/** How much time a command will spend on making sure of an answer. */
public enum Care {
  /** Each part runs once, unless it misses a known answer that it might give in another way. */
  QUICK,
  /** A solver with fields does part 2 both alone and after part 1. */
  BOTH_WAYS,
  /** As {@link #BOTH_WAYS}, and every other answer of the user's engines is asked for twice. */
  TWICE
}
