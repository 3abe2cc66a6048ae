package aoc.internal.mosaic.rules;

import aoc.mosaic.api.RuleSet;
import java.util.List;

/** A rule file: what the engines must satisfy, and how to show it. */
public record Design(RuleSet rules, Palette palette) {
  /** A colour's name. */
  public String colourName(int colour) {
    return palette.names().get(colour);
  }

  /** A cell as people give it: row and column, counted from 1. */
  public List<Integer> rowAndColumn(int cell) {
    return List.of(cell / rules.width() + 1, cell % rules.width() + 1);
  }

  /** A cell as messages give it, such as "(3, 5)". */
  public String place(int cell) {
    List<Integer> place = rowAndColumn(cell);
    return "(" + place.get(0) + ", " + place.get(1) + ")";
  }
}
