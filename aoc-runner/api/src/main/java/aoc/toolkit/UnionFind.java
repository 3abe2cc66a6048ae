package aoc.toolkit;

import java.util.Arrays;

/**
 * Groups of the numbers from 0 up, which start alone and can be joined.
 *
 * @since 1.1
 */
public final class UnionFind {
  /** Each member's way towards its group's leader; for a leader, minus the group's size. */
  private final int[] parent;

  private int groups;

  /** So many members, each in a group of its own. */
  public UnionFind(int members) {
    parent = new int[members];
    Arrays.fill(parent, -1);
    groups = members;
  }

  /**
   * The leader of a member's group: two members have the same one exactly if they are in one group.
   */
  public int find(int member) {
    if (parent[member] < 0) {
      return member;
    }
    parent[member] = find(parent[member]);
    return parent[member];
  }

  /** Joins two members' groups, and says whether they were apart. */
  public boolean union(int a, int b) {
    int first = find(a);
    int second = find(b);
    if (first == second) {
      return false;
    }
    int larger = parent[first] <= parent[second] ? first : second;
    int smaller = larger == first ? second : first;
    parent[larger] += parent[smaller];
    parent[smaller] = larger;
    groups--;
    return true;
  }

  /** The size of a member's group. */
  public int size(int member) {
    return -parent[find(member)];
  }

  /** The number of groups. */
  public int groups() {
    return groups;
  }
}
