package aoc.internal.day17.alldims;

import java.math.BigInteger;
import java.util.List;

/**
 * One generation in one dimension: a grid of stacks, cut to those that are not empty. Positions are
 * those of the seed, whose top left cube is (0, 0).
 */
public final class StackPlane {
  /**
   * A set of slice cosets, with the number of cosets in it and of the cubes they stand for.
   *
   * @param id equal for two positions exactly when their sets are; 0 for the empty set
   */
  public record Stack(int id, BigInteger cosets, BigInteger population) {}

  /** Lists the cosets of a stack. */
  interface Pager {
    List<int[]> page(int id, BigInteger offset, int limit);
  }

  private final Plane ids;
  private final List<Stack> stacks;
  private final Pager pager;

  StackPlane(Plane ids, List<Stack> stacks, Pager pager) {
    this.ids = ids;
    this.stacks = List.copyOf(stacks);
    this.pager = pager;
  }

  /** The x of the first column. */
  public int left() {
    return ids.left;
  }

  /** The y of the first row. */
  public int top() {
    return ids.top;
  }

  /** The number of columns, which is 0 if nothing is active. */
  public int width() {
    return ids.width;
  }

  /** The number of rows. */
  public int height() {
    return ids.height;
  }

  /** The different stacks, each at the index of its id. */
  public List<Stack> stacks() {
    return stacks;
  }

  /** The stack at any position. */
  public Stack at(int x, int y) {
    int column = x - ids.left;
    int row = y - ids.top;
    boolean inside = column >= 0 && row >= 0 && column < ids.width && row < ids.height;
    return stacks.get(inside ? ids.cells[row * ids.width + column] : 0);
  }

  /**
   * At most {@code limit} of a stack's cosets, after the first {@code offset}, in the order of
   * their sorted coordinates. Each is given as bins: how many coordinates are 0, 1, ..., up to the
   * largest.
   */
  public List<int[]> cosets(Stack stack, BigInteger offset, int limit) {
    return pager.page(stack.id(), offset, limit);
  }
}
