package aoc.internal.cli.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.cli.common.PuzzleArguments;
import aoc.internal.cli.common.ScopeArguments;
import aoc.internal.cli.report.Listing;
import aoc.internal.cli.site.ExampleFetcher;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.plan.UserExamples;
import aoc.internal.core.workspace.ExampleFiles;
import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import aoc.internal.kit.TextFile;
import aoc.internal.site.Downloads;
import aoc.internal.site.Page;
import aoc.internal.site.guess.Guesser;
import aoc.internal.store.Sample;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.inject.Inject;
import javax.inject.Provider;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code aoc example}. */
@Command(description = "Add, fetch, list or remove a puzzle's examples.")
public final class ExampleCommand implements BuiltInCommand {
  private static final String IN_WORKSPACE =
      "Keep it in the workspace's examples folder, not in the store.";

  private final Provider<UserExamples> userExamples;
  private final StoreAccess access;
  private final Terminal terminal;
  private final Provider<Downloads> downloads;
  private final Provider<ExampleFetcher> fetcher;

  @Inject
  ExampleCommand(
      StoreAccess access,
      Terminal terminal,
      Provider<Downloads> downloads,
      Provider<ExampleFetcher> fetcher,
      Provider<UserExamples> userExamples) {
    this.userExamples = userExamples;

    this.downloads = downloads;
    this.fetcher = fetcher;
    this.access = access;
    this.terminal = terminal;
  }

  @Command(name = "add", description = "Keep an example for 'run --example' and 'verify'.")
  ExitStatus add(
      @Mixin PuzzleArguments which,
      @Parameters(
              index = "2",
              arity = "0..1",
              paramLabel = "FILE|-",
              description = "The example's text; without it, that of the last example.")
          @Nullable String file,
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
      @Option(names = "--force", description = "Change the answer that it expects.") boolean force,
      @Option(names = "--workspace", description = IN_WORKSPACE) boolean inWorkspace)
      throws IOException {
    PuzzleId puzzle = which.puzzle();
    Part part = Scope.of(puzzle).parts(puzzle, number).get(0);
    if (expected.isBlank()) {
      throw new BadInputException("--expect is blank");
    }
    Optional<Sample> last = file == null ? Optional.of(last(puzzle)) : Optional.empty();
    byte[] bytes =
        file == null ? last.orElseThrow().input().text().getBytes(UTF_8) : access.inputBytes(file);
    Map<String, String> all =
        new TreeMap<>(last.map(sample -> sample.input().parameters()).orElse(Map.of()));
    all.putAll(requireNonNullElse(parameters, Map.of()));
    boolean besideTheLast =
        last.isPresent()
            && userExamples.get().files().filter(files -> !files.of(puzzle).isEmpty()).isPresent();
    Object name =
        inWorkspace || besideTheLast
            ? files()
                .add(
                    puzzle,
                    TextFile.decode(bytes).withParameters(all),
                    part,
                    expected.strip(),
                    force)
            : access.store().examples().add(puzzle, bytes, all, part, expected.strip(), force);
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

  @Command(
      name = "fetch",
      description = "Take each part's example and its answer from the puzzle's page.")
  Report fetch(
      @Mixin PuzzleArguments which,
      @Option(names = "--pick", description = "Choose the block and the answer yourself.")
          boolean pick,
      @Option(names = "--part", paramLabel = "N", description = "Only part 1 or 2.")
          @Nullable Integer number,
      @Option(names = "--refresh", description = "Fetch the page again.") boolean refresh) {
    PuzzleId puzzle = which.puzzle();
    List<Part> parts = Scope.of(puzzle).parts(puzzle, number);
    Page page = downloads.get().textEvenIfOld(puzzle, refresh);
    List<ExampleFetcher.Found> found = new ArrayList<>();
    List<String> messages = new ArrayList<>();
    for (Part part : parts) {
      if (part.number() > page.parts()) {
        messages.add("The page does not show " + part + " yet.");
        continue;
      }
      List<ExampleFetcher.Found> its =
          pick
              ? fetcher.get().pick(puzzle, page, part, terminal::ask).stream().toList()
              : fetcher.get().find(puzzle, page, part);
      found.addAll(its);
      messages.add(
          its.isEmpty()
              ? (pick ? "Took no example of " + part + "." : ExampleFetcher.none(puzzle, part))
              : pick
                  ? keepPicked(puzzle, its.get(0).guess())
                  : fetcher.get().keep(puzzle, its.get(0)));
    }
    return Report.text(out -> messages.forEach(out::println))
        .plain(
            out ->
                found.forEach(
                    each ->
                        out.println(each.guess().part().number() + "\t" + each.guess().expected())))
        .json(
            () ->
                Json.object()
                    .put(
                        "examples",
                        found.stream()
                            .map(
                                each ->
                                    Json.object()
                                        .put("part", each.guess().part().number())
                                        .put("input", each.guess().input().replaceFirst("\\n$", ""))
                                        .put("expected", each.guess().expected())
                                        .put("confirmed", each.confirmed()))
                            .toList()))
        .status(found.isEmpty() && !pick ? ExitStatus.FAILED : ExitStatus.OK);
  }

  @Command(name = "list", description = "List the examples that you have added.")
  ExitStatus list(@Mixin ScopeArguments where) {
    Listing listing =
        new Listing("examples", "year", "day", "name", "part1", "part2", "parameters");
    UserExamples examples = userExamples.get();
    SortedSet<PuzzleId> puzzles = new TreeSet<>(examples.stored().puzzles());
    examples.files().ifPresent(files -> puzzles.addAll(files.puzzles()));
    puzzles.stream()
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
    userExamples
        .get()
        .files()
        .filter(
            files ->
                files.of(which.puzzle()).stream().anyMatch(sample -> sample.name().equals(name)))
        .filter(
            files ->
                access.store().examples().of(which.puzzle()).stream()
                    .noneMatch(sample -> sample.name().equals(name)))
        .ifPresent(
            files -> {
              throw new BadInputException(
                  name
                      + " is in the workspace: delete its two files in "
                      + files.folderOf(which.puzzle()));
            });
    return access.done(
        "Removed "
            + name
            + "; its text is kept as "
            + access.store().examples().remove(which.puzzle(), name));
  }

  private String keepPicked(PuzzleId puzzle, Guesser.Guess picked) {
    String name =
        access
            .store()
            .examples()
            .add(
                puzzle,
                picked.input().getBytes(UTF_8),
                Map.of(),
                picked.part(),
                picked.expected(),
                /* force= */ true);
    return "Stored "
        + name
        + ", which expects "
        + picked.expected()
        + " for "
        + picked.part()
        + ".";
  }

  private Sample last(PuzzleId puzzle) {
    List<Sample> samples = userExamples.get().of(puzzle);
    if (samples.isEmpty()) {
      throw new BadInputException(
          puzzle + " has no example to reuse yet; give a FILE, or - for standard input");
    }
    return samples.get(samples.size() - 1);
  }

  private ExampleFiles files() {
    return userExamples
        .get()
        .files()
        .orElseThrow(
            () ->
                new BadInputException("there is no workspace here; 'aoc new YEAR DAY' starts one"));
  }
}
