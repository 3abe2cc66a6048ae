package aoc.internal.core.catalog;

/** The kind of place that a solver came from. The earlier wins when the user names no engine. */
public enum Origin {
  WORKSPACE,
  PLUGIN,
  BUNDLED,
  /**
   * Bundled too, as a day in the short form. Users had solved these puzzles before they came, so an
   * advisor gives way: it never takes a name from the user's engine, and its examples only give
   * hints.
   */
  ADVISOR;

  public boolean isUsers() {
    return this == WORKSPACE || this == PLUGIN;
  }
}
