package aoc.year2025;

import aoc.toolkit.CharGrid;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Decides by search whether presents fit a region. The first free cell in reading order is either
 * the first cell of some present, or stays empty and uses up a spare cell. Rows are made as short
 * as possible, since the same ragged edge then recurs often, and those that failed are remembered.
 */
final class Packing {
  private static final int MOST_CELLS = 4000;
  private static final int MOST_DEAD_ENDS = 400_000;

  /** A position, the cells from there on that are taken, and the presents that are left. */
  private record Edge(int cell, BitSet taken, List<Integer> counts) {}

  /** For each shape, its turned and flipped forms, as offsets from their first cells. */
  private final List<Set<List<Point>>> forms;

  private int deadEndsLeft = MOST_DEAD_ENDS;

  Packing(List<CharGrid> shapes) {
    forms = shapes.stream().map(Packing::forms).toList();
  }

  boolean fits(int width, int length, int[] counts, int spareCells) {
    if (width * length > MOST_CELLS) {
      throw tooHard();
    }
    return new Region(Math.min(width, length), Math.max(width, length), counts)
        .fills(0, spareCells);
  }

  private static Set<List<Point>> forms(CharGrid shape) {
    Set<List<Point>> forms = new LinkedHashSet<>();
    for (CharGrid form : shape.orientations()) {
      List<Point> cells = form.findAll('#');
      forms.add(cells.stream().map(cell -> cell.minus(cells.get(0))).toList());
    }
    return forms;
  }

  private static DeclinedException tooHard() {
    return new DeclinedException(
        "a region is too tight for a box for each present, and too large to search");
  }

  private final class Region {
    private final int width;
    private final int length;
    private final List<Integer> counts;
    private final BitSet taken = new BitSet();
    private final Set<Edge> tried = new HashSet<>();

    Region(int width, int length, int[] counts) {
      this.width = width;
      this.length = length;
      this.counts = new ArrayList<>(Arrays.stream(counts).boxed().toList());
    }

    boolean fills(int from, int spareCells) {
      if (Collections.max(counts) == 0) {
        return true;
      }
      int cell = taken.nextClearBit(from);
      if (!tried.add(new Edge(cell, taken.get(cell, width * length), List.copyOf(counts)))) {
        return false;
      }
      if (--deadEndsLeft < 0) {
        throw tooHard();
      }
      for (int shape = 0; shape < counts.size(); shape++) {
        if (counts.get(shape) > 0 && fillsWith(shape, cell, spareCells)) {
          return true;
        }
      }
      return spareCells > 0 && fills(cell + 1, spareCells - 1);
    }

    private boolean fillsWith(int shape, int cell, int spareCells) {
      counts.set(shape, counts.get(shape) - 1);
      for (List<Point> form : forms.get(shape)) {
        if (isFree(form, cell)) {
          flip(form, cell);
          if (fills(cell + 1, spareCells)) {
            return true;
          }
          flip(form, cell);
        }
      }
      counts.set(shape, counts.get(shape) + 1);
      return false;
    }

    private boolean isFree(List<Point> form, int cell) {
      for (Point offset : form) {
        int x = cell % width + offset.x();
        int y = cell / width + offset.y();
        if (x < 0 || x >= width || y >= length || taken.get(y * width + x)) {
          return false;
        }
      }
      return true;
    }

    private void flip(List<Point> form, int cell) {
      form.forEach(offset -> taken.flip(cell + offset.y() * width + offset.x()));
    }
  }
}
