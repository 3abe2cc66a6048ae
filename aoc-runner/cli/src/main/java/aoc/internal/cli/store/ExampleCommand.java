package aoc.internal.cli.store;

import static java.util.Objects.requireNonNullElse;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.PuzzleArguments;
import aoc.internal.cli.common.ScopeArguments;
import aoc.internal.cli.report.Listing;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.store.Examples;
import java.util.Map;
import javax.inject.Inject;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code aoc example}. */
@Command(description = "Add, list or remove a puzzle's examples.")
public final class ExampleCommand {
  private final StoreAccess access;

  @Inject
  ExampleCommand(StoreAccess access) {
    this.access = access;
  }

  @Command(name = "add", description = "Keep an example for 'run --example' and 'verify'.")
  ExitStatus add(
      @Mixin PuzzleArguments which,
      @Parameters(index = "2", paramLabel = "FILE|-", description = "The example's text.")
          String file,
      @Option(names = "--part", required = true, paramLabel = "N", description = "1 or 2.")
          int number,
      @Option(
              names = "--expect",
              required = true,
              paramLabel = "VALUE",
              description = "The right answer.")
          String expected,
      @Option(
              names = "-P",
              paramLabel = "key=value",
              description = "A parameter that the example needs.")
          @Nullable Map<String, String> parameters,
      @Option(names = "--force", description = "Change the answer that it expects.")
          boolean force) {
    PuzzleId puzzle = which.puzzle();
    Part part = Scope.of(puzzle).parts(puzzle, number).get(0);
    if (expected.isBlank()) {
      throw new BadInputException("--expect is blank");
    }
    String name =
        access
            .store()
            .examples()
            .add(
                puzzle,
                access.inputBytes(file),
                requireNonNullElse(parameters, Map.of()),
                part,
                expected.strip(),
                force);
    return access.done(
        "Stored "
            + name
            + " of "
            + puzzle
            + ", which expects "
            + expected.strip()
            + " for "
            + part
            + ".");
  }

  @Command(name = "list", description = "List the examples that you have added.")
  ExitStatus list(@Mixin ScopeArguments where) {
    Listing listing =
        new Listing("examples", "year", "day", "name", "part1", "part2", "parameters");
    Examples examples = access.store().examples();
    examples.puzzles().stream()
        .filter(where.scope()::contains)
        .forEach(
            puzzle ->
                examples
                    .of(puzzle)
                    .forEach(
                        sample ->
                            listing.row(
                                puzzle.year(),
                                puzzle.day(),
                                sample.name(),
                                sample.answers().get(Part.ONE),
                                sample.answers().get(Part.TWO),
                                sample.input().parameters().entrySet().stream()
                                    .map(Object::toString)
                                    .toList())));
    return access.show(listing);
  }

  @Command(name = "remove", description = "Take an example out of use; its text is kept.")
  ExitStatus remove(
      @Mixin PuzzleArguments which,
      @Parameters(index = "2", paramLabel = "NAME", description = "As 'example list' shows it.")
          String name) {
    return access.done(
        "Removed "
            + name
            + "; its text is kept as "
            + access.store().examples().remove(which.puzzle(), name));
  }
}
