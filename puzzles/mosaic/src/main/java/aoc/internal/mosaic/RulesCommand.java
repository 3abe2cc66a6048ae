package aoc.internal.mosaic;

import aoc.api.Context;
import aoc.api.ExitStatus;
import aoc.api.Format;
import aoc.internal.kit.Json;
import aoc.internal.mosaic.rules.RuleFile;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "rules", description = "Print a preset, to start a rule file from.")
final class RulesCommand implements Callable<ExitStatus> {
  @Parameters(
      paramLabel = "PRESET",
      completionCandidates = RulesArgument.Presets.class,
      description = "One of ${COMPLETION-CANDIDATES}.")
  private String preset;

  private final Context context;

  RulesCommand(Context context) {
    this.context = context;
  }

  @Override
  public ExitStatus call() {
    String text = RuleFile.preset(preset);
    if (context.format() == Format.JSON) {
      context.out().println(Json.object().put("preset", preset).put("toml", text));
    } else {
      context.out().print(text);
    }
    return ExitStatus.OK;
  }
}
