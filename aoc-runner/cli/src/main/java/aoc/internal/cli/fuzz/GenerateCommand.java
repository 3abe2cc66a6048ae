package aoc.internal.cli.fuzz;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.api.Input;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.cli.common.GlobalOptions;
import aoc.internal.cli.common.PuzzleArguments;
import aoc.internal.cli.common.Runners;
import aoc.internal.cli.common.WorkerOptions;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.run.Runner;
import aoc.internal.core.run.Task;
import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import javax.inject.Inject;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code aoc generate}. */
@CommandLine.Command(
    description = {
      "Print a made-up, valid input of a puzzle.",
      "It is nobody's own input, so it may be published. As JSON it comes with its answers."
    })
public final class GenerateCommand implements BuiltInCommand, Callable<ExitStatus> {
  private static final int LARGEST_SIZE = 100;

  @Mixin PuzzleArguments which = new PuzzleArguments();

  @Mixin SeedOption seed = new SeedOption();

  @Option(
      names = "--size",
      paramLabel = "FACTOR",
      description = "1, the default, is a real input's size; 0 is the smallest, and 100 the most.")
  double size = 1;

  @Mixin WorkerOptions limits = new WorkerOptions();

  private final Runners runners;
  private final Disclosure disclosure;
  private final Terminal terminal;
  private final GlobalOptions options;

  @Inject
  GenerateCommand(
      Runners runners, Disclosure disclosure, Terminal terminal, GlobalOptions options) {
    this.runners = runners;
    this.disclosure = disclosure;
    this.terminal = terminal;
    this.options = options;
  }

  @Override
  public ExitStatus call() {
    if (!(size >= 0 && size <= LARGEST_SIZE)) {
      throw new BadInputException("--size must be from 0 to " + LARGEST_SIZE + ", not " + size);
    }
    PuzzleId puzzle = which.puzzle();
    try (Runner runner = runners.guarded(limits, Scope.of(puzzle))) {
      if (!runners.readyGenerator(runner, puzzle)) {
        return ExitStatus.FAILED;
      }
      Input input = runner.generators().input(puzzle, seed.value(), size);
      return Report.text(
              out -> {
                out.print(input.text());
                out.flush();
                explain(input);
              })
          .json(
              () ->
                  Json.object()
                      .put("input", input.text())
                      .put("parameters", input.parameters())
                      .put("answers", answers(runner, input))
                      .put("seed", seed.value()))
          .print(options.format(), terminal.out());
    }
  }

  private void explain(Input input) {
    if (!input.parameters().isEmpty()) {
      terminal.note("Solve it with" + ShownDuel.options(input));
    }
    if (!seed.isGiven()) {
      terminal.note("--seed " + seed.value() + " makes it again.");
    }
  }

  /** The bundled solver's, with null for one that it has not, or that must stay hidden. */
  private List<@Nullable String> answers(Runner runner, Input input) {
    Optional<Engine> bundled =
        runner.engines().stream()
            .filter(engine -> !engine.isYours() && engine.puzzle().equals(which.puzzle()))
            .findFirst();
    List<@Nullable String> answers = new ArrayList<>();
    for (Part part : which.puzzle().parts()) {
      answers.add(bundled.flatMap(engine -> shown(runner, engine, part, input)).orElse(null));
    }
    return answers;
  }

  private Optional<String> shown(Runner runner, Engine engine, Part part, Input input) {
    return runner
        .attemptIfItFits(new Task(engine, part, input))
        .answer()
        .filter(answer -> !disclosure.hides(runner, engine, part, input, answer));
  }
}
