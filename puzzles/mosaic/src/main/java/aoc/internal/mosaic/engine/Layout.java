package aoc.internal.mosaic.engine;

import aoc.mosaic.api.Ban;
import aoc.mosaic.api.Group;
import aoc.mosaic.api.RuleSet;
import java.util.function.Consumer;

/**
 * A rule set as arrays for inner loops. A <em>slot</em> is a cell in one colour, numbered {@code
 * cell * colours + colour}; a <em>tally</em> is a group's count of one colour, numbered likewise.
 * Never changed, so threads may share it.
 */
final class Layout {
  /** Receives the entries of an index. */
  private interface Entries {
    void add(int key, int value);
  }

  final RuleSet rules;
  final int cells;
  final int colours;

  /** By group: its cells. */
  final int[][] members;

  /** By tally: the count that it must reach. */
  final int[] quota;

  /** By cell: the groups that it is in, in rising order. */
  final int[][] groupsOf;

  /** By slot: the slots that a ban excludes while it is taken. */
  final int[][] rivals;

  Layout(RuleSet rules) {
    this.rules = rules;
    cells = rules.cells();
    colours = rules.colours();
    members = rules.groups().stream().map(Group::cells).toArray(int[][]::new);
    quota = new int[members.length * colours];
    for (int group = 0; group < members.length; group++) {
      System.arraycopy(rules.groups().get(group).quota(), 0, quota, group * colours, colours);
    }
    groupsOf = index(cells, this::listMemberships);
    rivals = index(cells * colours, this::listRivals);
  }

  private void listMemberships(Entries entries) {
    for (int group = 0; group < members.length; group++) {
      for (int cell : members[group]) {
        entries.add(cell, group);
      }
    }
  }

  private void listRivals(Entries entries) {
    int width = rules.width();
    for (Ban ban : rules.bans()) {
      int end = Math.min(width, width - ban.right());
      for (int row = 0; row < rules.height() - ban.down(); row++) {
        for (int column = Math.max(0, -ban.right()); column < end; column++) {
          int cell = row * width + column;
          int slot = cell * colours + ban.colour();
          int rival = (cell + ban.down() * width + ban.right()) * colours + ban.other();
          entries.add(slot, rival);
          entries.add(rival, slot);
        }
      }
    }
  }

  /** Lists the entries twice: to size each key's array, and to fill it. */
  private static int[][] index(int keys, Consumer<Entries> lister) {
    int[] sizes = new int[keys];
    lister.accept((key, value) -> sizes[key]++);
    int[][] index = new int[keys][];
    for (int key = 0; key < keys; key++) {
      index[key] = new int[sizes[key]];
    }
    lister.accept((key, value) -> index[key][index[key].length - sizes[key]--] = value);
    return index;
  }
}
