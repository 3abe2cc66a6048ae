package aoc.internal.core.catalog;

import aoc.api.Input;
import aoc.api.Part;

/** A solver that must be built before it runs. The build is not charged to a part's time limit. */
public interface NeedsBuild {
  /**
   * Builds what the part needs, unless that is done already. Some compile their input in.
   *
   * @throws ProgramException if it does not build
   */
  void build(Part part, Input input);
}
