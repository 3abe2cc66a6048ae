package aoc.internal.core.catalog;

import aoc.api.PuzzleId;
import java.util.Optional;

/**
 * Something that failed to load.
 *
 * @param puzzle the puzzle it was meant for, where that can be told
 * @param detail more lines for whoever wants to run it, such as the compiler's
 */
public record Problem(String plugin, String summary, Optional<PuzzleId> puzzle, String detail) {
  public Problem(String plugin, String summary) {
    this(plugin, summary, Optional.empty(), "");
  }

  @Override
  public String toString() {
    return (plugin.equals(Plugin.WORKSPACE) ? "workspace: " : "plugin " + plugin + ": ") + summary;
  }
}
