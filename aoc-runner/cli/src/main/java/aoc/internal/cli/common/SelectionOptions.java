package aoc.internal.cli.common;

import aoc.api.BadInputException;
import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.plan.Feed;
import aoc.internal.core.plan.Selection;
import aoc.internal.kit.UserFiles;
import aoc.internal.store.Profile;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments by which {@code run} and {@code bench} choose puzzles, engines and inputs. */
public final class SelectionOptions {
  @Parameters(
      index = "0",
      paramLabel = "YEAR|all",
      description = "The event, or every puzzle that has an input.")
  String year;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "DAY",
      description = "The day, or a range such as 1-10; without it, every day.")
  @Nullable String day;

  @Option(names = "--part", paramLabel = "N", description = "Only part 1 or 2.")
  @Nullable Integer part;

  @Option(
      names = "--engine",
      paramLabel = "NAME|all",
      description = "Which engine; 'aoc list' names them.")
  List<String> engines = new ArrayList<>();

  @Option(
      names = "--input",
      paramLabel = "FILE|-",
      description = "Use this file, not the stored input.")
  @Nullable String file;

  @Option(names = "--example", description = "Use the examples, not the stored input.")
  boolean example;

  @Option(names = "-P", paramLabel = "key=value", description = "Set a parameter of the solver.")
  Map<String, String> parameters = new TreeMap<>();

  /** The puzzles; throws if the arguments contradict each other. */
  public Scope scope() {
    Scope scope = Scope.parse(year, day);
    if (file != null && (example || !scope.isOneDay())) {
      throw new BadInputException(
          example ? "give either --input or --example" : "--input needs a DAY");
    }
    return scope;
  }

  /** Whether the user said anything about the input or its parameters. */
  public boolean choosesInput() {
    return file != null || example || !parameters.isEmpty();
  }

  public Optional<String> file() {
    return Optional.ofNullable(file);
  }

  public Selection selection(Selection.Unnamed unnamed) {
    return new Selection(scope(), engines, unnamed, part, parameters);
  }

  /** The inputs; {@code examples} applies unless the user asked for nothing but examples. */
  public Feed feed(
      Feed.ExampleUse examples, Profile profile, InputStream stdin, Consumer<PuzzleId> fetch) {
    boolean all = scope().year() == 0;
    return new Feed(
        example ? Feed.ExampleUse.ONLY : all ? Feed.ExampleUse.NEVER : examples,
        List.of(profile),
        file().map(name -> new Feed.File(name, UserFiles.read(name, stdin))),
        all ? puzzle -> {} : fetch);
  }
}
