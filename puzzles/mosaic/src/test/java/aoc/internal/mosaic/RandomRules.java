package aoc.internal.mosaic;

import aoc.internal.mosaic.rules.Checker;
import aoc.internal.mosaic.rules.Design;
import aoc.internal.mosaic.rules.RuleFile;
import aoc.mosaic.api.Ban;
import aoc.mosaic.api.Group;
import aoc.mosaic.api.Move;
import aoc.mosaic.api.RuleSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Seeded rule sets, and brute force to judge the small ones. */
final class RandomRules {
  private RandomRules() {}

  /** Bans, a random grid that obeys them, then groups whose quotas are read off that grid. */
  static Design planted(long seed) {
    Random random = new Random(seed);
    int height = 8 + random.nextInt(9);
    int width = 8 + random.nextInt(17);
    int colours = 3 + random.nextInt(4);
    RuleSet rules = RuleSet.of(height, width, colours);
    List<Ban> bans = new ArrayList<>();
    int slant = random.nextInt(3) - 1;
    for (int colour = 0; colour < colours; colour++) {
      bans.add(new Ban(colour, 1, slant, colour));
      bans.add(new Ban(colour, 0, 1, random.nextInt(colours)));
    }
    int[] grid = plant(rules, bans, random);
    List<Group> groups = new ArrayList<>();
    IntStream.range(0, height).forEach(r -> groups.add(count(rules, grid, c -> c / width == r)));
    IntStream.range(0, width).forEach(x -> groups.add(count(rules, grid, c -> c % width == x)));
    for (int i = 5 + random.nextInt(16); i > 0; i--) {
      int size = 5 + random.nextInt(20);
      groups.add(count(rules, grid, cell -> random.nextInt(grid.length) < size));
    }
    List<Move> fixed =
        random.ints(4, 0, grid.length).mapToObj(cell -> new Move(cell, grid[cell])).toList();
    return design(rules.withBans(bans).withGroups(groups).withFixed(fixed));
  }

  /** Up to nine cells under arbitrary rules, which are often impossible. */
  static Design tiny(Random random) {
    RuleSet rules = RuleSet.of(2 + random.nextInt(2), 3, 2 + random.nextInt(2));
    int colours = rules.colours();
    List<Group> groups = new ArrayList<>();
    List<Ban> bans = new ArrayList<>();
    for (int i = 1 + random.nextInt(3); i > 0; i--) {
      int[] grid = random.ints(rules.cells(), 0, colours).toArray();
      groups.add(count(rules, grid, cell -> random.nextBoolean()));
      int down = random.nextInt(2);
      int right = down == 0 ? 1 : random.nextInt(3) - 1;
      bans.add(new Ban(random.nextInt(colours), down, right, random.nextInt(colours)));
    }
    List<Move> fixed = attempt(rules, random).subList(0, random.nextInt(2));
    return design(rules.withGroups(groups).withBans(bans).withFixed(fixed));
  }

  /** A random colour for every cell, in a random order. */
  static List<Move> attempt(RuleSet rules, Random random) {
    List<Move> moves = new ArrayList<>();
    for (int cell = 0; cell < rules.cells(); cell++) {
      moves.add(new Move(cell, random.nextInt(rules.colours())));
    }
    Collections.shuffle(moves, random);
    return moves;
  }

  static List<List<Move>> allSolutions(Design design) {
    List<List<Move>> solutions = new ArrayList<>();
    extend(design, new ArrayList<>(), solutions);
    return solutions;
  }

  private static void extend(Design design, List<Move> moves, List<List<Move>> solutions) {
    if (moves.size() == design.rules().cells()) {
      solutions.add(List.copyOf(moves));
      return;
    }
    for (int colour = 0; colour < design.rules().colours(); colour++) {
      moves.add(new Move(moves.size(), colour));
      if (Checker.faultsSoFar(design, moves).isEmpty()) {
        extend(design, moves, solutions);
      }
      moves.remove(moves.size() - 1);
    }
  }

  /** Earlier cells ban at most two of a cell's three or more colours, so one always fits. */
  private static int[] plant(RuleSet rules, List<Ban> bans, Random random) {
    Design banned = design(rules.withBans(bans));
    List<Move> moves = new ArrayList<>();
    for (int cell = 0; cell < rules.cells(); cell++) {
      int colour = random.nextInt(rules.colours());
      moves.add(new Move(cell, colour));
      for (int step = 1; step <= 2 && !Checker.faultsSoFar(banned, moves).isEmpty(); step++) {
        moves.set(cell, new Move(cell, (colour + step) % rules.colours()));
      }
    }
    return moves.stream().mapToInt(Move::colour).toArray();
  }

  private static Group count(RuleSet rules, int[] grid, IntPredicate member) {
    int[] cells = IntStream.range(0, grid.length).filter(member).toArray();
    int[] quota = new int[rules.colours()];
    IntStream.of(cells).forEach(cell -> quota[grid[cell]]++);
    return Group.of("group", cells, quota);
  }

  private static Design design(RuleSet rules) {
    return new Design(
        rules, RuleFile.parse("size = [1, 1]\ncolours = " + rules.colours()).palette());
  }
}
