package aoc.internal.life.explore;

import aoc.internal.day17.alldims.Formula;
import aoc.internal.day17.alldims.Generation;
import aoc.internal.day17.alldims.StackPlane;
import org.jspecify.annotations.Nullable;

/**
 * A generation with its formula. It keeps its latest plane, which every move of the pointer needs.
 */
final class Outcome {
  private final Generation generation;
  private final Formula formula;
  private @Nullable StackPlane plane;
  private int planeDimensions;

  Outcome(Generation generation) {
    this.generation = generation;
    this.formula = generation.formula();
  }

  Formula formula() {
    return formula;
  }

  synchronized StackPlane inDimensions(int dimensions) {
    if (plane == null || planeDimensions != dimensions) {
      plane = generation.inDimensions(dimensions);
      planeDimensions = dimensions;
    }
    return plane;
  }
}
