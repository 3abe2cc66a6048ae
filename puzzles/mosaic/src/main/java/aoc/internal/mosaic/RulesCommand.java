package aoc.internal.mosaic;

import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import aoc.internal.mosaic.rules.RuleFile;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "rules", description = "Print a preset, to start a rule file from.")
final class RulesCommand implements Callable<Report> {
  @Parameters(
      paramLabel = "PRESET",
      completionCandidates = RulesArgument.Presets.class,
      description = "One of ${COMPLETION-CANDIDATES}.")
  private String preset;

  @Override
  public Report call() {
    String text = RuleFile.preset(preset);
    return Report.text(out -> out.print(text))
        .json(() -> Json.object().put("preset", preset).put("toml", text));
  }
}
