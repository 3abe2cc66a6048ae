package aoc.internal.ships;

import java.util.Locale;

/** The three ways in which a search ends. */
enum Status {
  FOUND,
  /** The whole space was searched, and holds no ship. */
  NONE,
  /** The search was stopped, which proves nothing. */
  UNKNOWN;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
