package aoc.internal.core.plan;

/** What the user wants to know of a bundled engine's answer to a part that they have not solved. */
public enum Spoilers {
  /** It shows wherever that engine runs. */
  SHOWN,
  /** Only whether it agrees with theirs. */
  HIDDEN,
  /** They keep it hidden as a rule, but have asked for it this time. */
  REVEALED
}
