package aoc.internal.mosaic;

import aoc.api.Context;
import aoc.internal.mosaic.rules.Design;
import aoc.internal.mosaic.rules.RuleFile;
import java.util.Iterator;
import picocli.CommandLine.Parameters;

/** The first argument of most commands. */
final class RulesArgument {
  /** The presets, for help and completion. */
  static final class Presets implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return RuleFile.PRESETS.iterator();
    }
  }

  @Parameters(
      index = "0",
      paramLabel = "RULES",
      completionCandidates = Presets.class,
      description = "A TOML file, or a preset: ${COMPLETION-CANDIDATES}.")
  private String name;

  Design load(Context context) {
    return RuleFile.load(name, context.in());
  }
}
