package aoc.mosaic.api;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a mosaic must satisfy: quotas in groups, bans between nearby cells, and fixed cells. The
 * cell in row r and column c, counted from 0, has the number {@code r * width + c}. Immutable.
 */
public final class RuleSet {
  /** The most colours: one for each digit and letter. A set of colours fits in a long. */
  public static final int MAX_COLOURS = 62;

  /** The most cells. */
  public static final int MAX_CELLS = 1 << 16;

  private final int height;
  private final int width;
  private final int colours;
  private final List<Group> groups;
  private final List<Ban> bans;
  private final List<Move> fixed;

  private RuleSet(
      int height, int width, int colours, List<Group> groups, List<Ban> bans, List<Move> fixed) {
    this.height = height;
    this.width = width;
    this.colours = colours;
    this.groups = groups;
    this.bans = bans;
    this.fixed = fixed;
  }

  /** A grid with no rules yet. */
  public static RuleSet of(int height, int width, int colours) {
    require(height > 0 && width > 0 && (long) height * width <= MAX_CELLS, "size");
    require(colours > 0 && colours <= MAX_COLOURS, "number of colours");
    return new RuleSet(height, width, colours, List.of(), List.of(), List.of());
  }

  /** These rules with more groups. */
  public RuleSet withGroups(Collection<Group> more) {
    for (Group group : more) {
      require(group.quota().length == colours, "number of quotas of " + group.name());
      require(Arrays.stream(group.cells()).allMatch(this::isCell), "cell of " + group.name());
    }
    return new RuleSet(height, width, colours, union(groups, more), bans, fixed);
  }

  /** These rules with more bans. */
  public RuleSet withBans(Collection<Ban> more) {
    more.forEach(ban -> require(isColour(ban.colour()) && isColour(ban.other()), "banned colour"));
    return new RuleSet(height, width, colours, groups, union(bans, more), fixed);
  }

  /** These rules with more cells fixed. Moves that contradict the rules make them impossible. */
  public RuleSet withFixed(Collection<Move> more) {
    more.forEach(move -> require(isCell(move.cell()) && isColour(move.colour()), "fixed cell"));
    return new RuleSet(height, width, colours, groups, bans, union(fixed, more));
  }

  /** The number of rows. */
  public int height() {
    return height;
  }

  /** The number of columns. */
  public int width() {
    return width;
  }

  /** The number of cells. */
  public int cells() {
    return height * width;
  }

  /** The number of colours. */
  public int colours() {
    return colours;
  }

  /** The groups. A cell may be in any number of them, or in none. */
  public List<Group> groups() {
    return groups;
  }

  /** The bans, each once. */
  public List<Ban> bans() {
    return bans;
  }

  /** The cells whose colour is given, in the order in which they were added. */
  public List<Move> fixed() {
    return fixed;
  }

  private boolean isCell(int cell) {
    return cell >= 0 && cell < cells();
  }

  private boolean isColour(int colour) {
    return colour >= 0 && colour < colours;
  }

  private static <T> List<T> union(List<T> first, Collection<T> second) {
    return Stream.concat(first.stream(), second.stream()).distinct().toList();
  }

  private static void require(boolean inRange, String what) {
    if (!inRange) {
      throw new IllegalArgumentException("out of range: " + what);
    }
  }
}
