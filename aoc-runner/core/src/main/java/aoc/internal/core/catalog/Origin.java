package aoc.internal.core.catalog;

/** The kind of place that a solver came from. The earlier wins when the user names no engine. */
public enum Origin {
  WORKSPACE,
  PLUGIN,
  BUNDLED
}
