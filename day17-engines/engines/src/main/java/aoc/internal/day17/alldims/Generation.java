package aoc.internal.day17.alldims;

import aoc.day17.api.Result;
import aoc.day17.api.Rule;
import aoc.internal.day17.alldims.Series.Measure;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The state after some cycles, in every dimension. It and its planes are thread-safe. */
public final class Generation {
  private static final int MEMO_BITS = 12;

  private final Diagrams store;
  private final Algebra algebra;
  private final Plane plane;
  private final Census cosets;
  private final Census cubes;

  Generation(Diagrams store, Rule rule, Plane plane) {
    this.store = store;
    this.algebra = new Algebra(store, rule, MEMO_BITS);
    this.plane = plane;
    this.cosets = new Census(store, Measure.COSETS);
    this.cubes = new Census(store, Measure.CUBES);
  }

  /** The totals over all stacks. */
  public synchronized Formula formula() {
    return Formula.of(store, plane.cells);
  }

  /** The stacks as they are in a number of dimensions from 2 up. */
  public synchronized StackPlane inDimensions(int dimensions) {
    int k = dimensions - 2;
    List<StackPlane.Stack> stacks =
        new ArrayList<>(List.of(new StackPlane.Stack(0, BigInteger.ZERO, BigInteger.ZERO)));
    List<Integer> roots = new ArrayList<>(List.of(Diagrams.ZERO));
    Map<Result, List<Integer>> idsBySize = new HashMap<>(Map.of(Result.of(0, 0), List.of(0)));
    Map<Integer, Integer> ids = new HashMap<>();
    for (int root : Arrays.stream(plane.cells).distinct().toArray()) {
      BigInteger count = cosets.of(root).at(k);
      BigInteger population = cubes.total(root).at(k);
      List<Integer> alike =
          idsBySize.computeIfAbsent(Result.of(population, count), size -> new ArrayList<>());
      // Diagrams that differ may do so only in other dimensions. Then their union is no larger.
      Optional<Integer> same =
          alike.stream()
              .filter(id -> cosets.of(algebra.add(root, roots.get(id))).at(k).equals(count))
              .findFirst();
      ids.put(root, same.orElse(stacks.size()));
      if (same.isEmpty()) {
        alike.add(stacks.size());
        stacks.add(new StackPlane.Stack(stacks.size(), count, population));
        roots.add(root);
      }
    }
    Plane numbered = plane.with(Arrays.stream(plane.cells).map(ids::get).toArray());
    return new StackPlane(
        numbered.framed(0), stacks, (id, offset, limit) -> page(roots.get(id), k, offset, limit));
  }

  private synchronized List<int[]> page(int root, int k, BigInteger offset, int limit) {
    List<int[]> page = new ArrayList<>();
    collect(root, k, new int[0], offset, limit, page);
    return page;
  }

  /** Adds the cosets that begin with these bins, skipping whole children by their counts. */
  private void collect(
      int node, int left, int[] bins, BigInteger offset, int limit, List<int[]> page) {
    BigInteger skip = offset;
    int[] longer = Arrays.copyOf(bins, bins.length + 1);
    for (int n = left; n >= 0 && page.size() < limit; n--) {
      int child = store.child(node, n);
      BigInteger count = child == Diagrams.ZERO ? BigInteger.ZERO : cosets.of(child).at(left - n);
      longer[bins.length] = n;
      if (skip.compareTo(count) < 0 && n == left) {
        page.add(longer.clone());
      } else if (skip.compareTo(count) < 0) {
        collect(child, left - n, longer, skip, limit, page);
      }
      skip = skip.subtract(count).max(BigInteger.ZERO);
    }
  }
}
