package aoc.year2020;

import aoc.api.Solver;

/** A day's second engine: written for reading, never the default, and the fast one's oracle. */
interface PlainSolver extends Solver {
  @Override
  default String engine() {
    return "plain";
  }

  @Override
  default int preference() {
    return -1;
  }
}
