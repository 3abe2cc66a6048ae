package aoc.internal.mosaic.rules;

import aoc.mosaic.api.Ban;
import aoc.mosaic.api.Group;
import aoc.mosaic.api.Move;
import aoc.mosaic.api.RuleSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** Judges a grid by counting, straight from the rules. It shares no code with any engine. */
public final class Checker {
  /** A broken rule. The kind is "group", "pair", "fixed" or "empty". */
  public record Fault(String kind, String message, List<Integer> cells) {}

  private final Design design;
  private final RuleSet rules;
  private final int[] grid;
  private final List<Fault> faults = new ArrayList<>();

  private Checker(Design design, List<Move> moves) {
    this.design = design;
    this.rules = design.rules();
    this.grid = new int[rules.cells()];
    Arrays.fill(grid, Grids.EMPTY);
    for (Move move : moves) {
      place(move);
    }
    rules.fixed().forEach(this::checkFixed);
    rules.groups().forEach(this::checkGroup);
    rules.bans().forEach(this::checkBan);
  }

  /** Everything that keeps these moves from being a solution. */
  public static List<Fault> faults(Design design, List<Move> moves) {
    Checker checker = new Checker(design, moves);
    checker.checkFull();
    return checker.faults;
  }

  /** The rules that an unfinished grid has already broken. */
  public static List<Fault> faultsSoFar(Design design, List<Move> moves) {
    return new Checker(design, moves).faults;
  }

  private void place(Move move) {
    int cell = move.cell();
    if (grid[cell] != Grids.EMPTY) {
      faults.add(new Fault("fixed", design.place(cell) + " is coloured twice", List.of(cell)));
    } else {
      grid[cell] = move.colour();
    }
  }

  private void checkFixed(Move fixed) {
    int cell = fixed.cell();
    if (grid[cell] != Grids.EMPTY && grid[cell] != fixed.colour()) {
      String message = describe(cell) + " must be " + design.colourName(fixed.colour());
      faults.add(new Fault("fixed", message, List.of(cell)));
    }
  }

  /** Quotas add up to the group's size, so a full group is wrong exactly if one is exceeded. */
  private void checkGroup(Group group) {
    int[] quota = group.quota();
    int[] count = new int[rules.colours()];
    List<Integer> cells = Arrays.stream(group.cells()).boxed().toList();
    cells.stream().filter(cell -> grid[cell] != Grids.EMPTY).forEach(cell -> count[grid[cell]]++);
    boolean full = Arrays.stream(count).sum() == cells.size();
    StringJoiner wrong = new StringJoiner(", ");
    for (int colour = 0; colour < count.length; colour++) {
      if (count[colour] > quota[colour] || (full && count[colour] < quota[colour])) {
        wrong.add(
            count[colour] + " of " + design.colourName(colour) + " (needs " + quota[colour] + ")");
      }
    }
    if (wrong.length() > 0) {
      faults.add(new Fault("group", group.name() + " has " + wrong, cells));
    }
  }

  private void checkBan(Ban ban) {
    for (int cell = 0; cell < grid.length; cell++) {
      int row = cell / rules.width() + ban.down();
      int column = cell % rules.width() + ban.right();
      if (row < rules.height() && column >= 0 && column < rules.width()) {
        int other = row * rules.width() + column;
        if (grid[cell] == ban.colour() && grid[other] == ban.other()) {
          String message = describe(cell) + " and " + describe(other) + " are a banned pair";
          faults.add(new Fault("pair", message, List.of(cell, other)));
        }
      }
    }
  }

  private void checkFull() {
    List<Integer> empty = new ArrayList<>();
    for (int cell = 0; cell < grid.length; cell++) {
      if (grid[cell] == Grids.EMPTY) {
        empty.add(cell);
      }
    }
    if (!empty.isEmpty()) {
      String message =
          "empty cells: " + empty.size() + ", the first at " + design.place(empty.get(0));
      faults.add(new Fault("empty", message, empty));
    }
  }

  private String describe(int cell) {
    return design.colourName(grid[cell]) + " at " + design.place(cell);
  }
}
