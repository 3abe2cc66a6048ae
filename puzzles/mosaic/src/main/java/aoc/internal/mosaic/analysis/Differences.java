package aoc.internal.mosaic.analysis;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;

/** In how many cells two or more grids differ, pair by pair. */
public final class Differences {
  private final List<IntSummaryStatistics> byGrid = new ArrayList<>();
  private final IntSummaryStatistics overall = new IntSummaryStatistics();
  private final int[] differingPairs;

  /** Compares every grid with every other. */
  public Differences(List<int[]> grids) {
    differingPairs = new int[grids.get(0).length];
    for (int i = 0; i < grids.size(); i++) {
      byGrid.add(new IntSummaryStatistics());
      for (int j = 0; j < i; j++) {
        int distance = compare(grids.get(i), grids.get(j));
        byGrid.get(i).accept(distance);
        byGrid.get(j).accept(distance);
        overall.accept(distance);
      }
    }
  }

  /** The distances from each grid to the others. */
  public List<IntSummaryStatistics> byGrid() {
    return byGrid;
  }

  /** The distances of all pairs. */
  public IntSummaryStatistics overall() {
    return overall;
  }

  /** The share of pairs that differ in a cell. */
  public double share(int cell) {
    return differingPairs[cell] / (double) overall.getCount();
  }

  private int compare(int[] first, int[] second) {
    int distance = 0;
    for (int cell = 0; cell < first.length; cell++) {
      if (first[cell] != second[cell]) {
        differingPairs[cell]++;
        distance++;
      }
    }
    return distance;
  }
}
