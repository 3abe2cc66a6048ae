package aoc.internal.programs;

import static java.util.Objects.requireNonNull;

import aoc.api.Part;
import aoc.internal.core.catalog.ProgramException;
import aoc.internal.core.catalog.Whereabouts;
import aoc.internal.kit.Platform;
import aoc.internal.kit.UserFiles;
import aoc.internal.store.FileTrees;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where the programs of one folder are built and run: in a {@link Scratch} copy, or for a recipe
 * that says so, in the folder itself.
 */
public final class Stage {
  /** What an absolute path into the scratch copy starts with, in the output of {@link #probe}. */
  public static final String ROOT_MARK = "@root/";

  /** A worker keeps an engine's time limit, by killing all that it has started. */
  private static final Duration NO_LIMIT = ChronoUnit.FOREVER.getDuration();

  /**
   * A run that was watched.
   *
   * @param read the places that it read, as far as the file system keeps track
   */
  public record Probe(Printed printed, List<String> read) {}

  private enum Watching {
    NOTHING,
    PRINTING,
    RESOURCES
  }

  private record Run(Recipe recipe, String input, Map<String, String> variables) {}

  /**
   * A program that is built. For a recipe with {@code rebuild}, that only fetched its libraries.
   */
  private record Ready(
      Builds.Plan plan, Optional<Path> build, Optional<JvmBuild.Compiled> classes) {}

  private final SourceTree tree;
  private final Guard guard;
  private final Builds builds;
  private final Map<Recipe, Ready> prepared = new HashMap<>();
  private final Map<Run, Printed> leftForPart2 = new HashMap<>();
  private @Nullable JvmBuild jvm;
  private @Nullable Scratch scratch;

  /** What the program in the scratch copy was built from, and which places that build read. */
  private List<Object> rebuiltFrom = List.of();

  private List<String> readByRebuild = List.of();

  public Stage(SourceTree tree, Guard guard) {
    this.tree = tree;
    this.guard = guard;
    this.builds = new Builds(tree, guard);
  }

  /**
   * Does all that should not count as the time of a run on this input: the build, and the scratch
   * copy.
   *
   * @throws ProgramException if the program does not build, or may not run
   */
  public synchronized void prepare(Recipe recipe, String input) {
    try {
      Ready ready = ready(recipe);
      if (recipe.rebuilds()) {
        layOut(recipe, ready, input);
      }
    } catch (IOException e) {
      throw new ProgramException(UserFiles.reason(e));
    }
  }

  /** Runs a program on an input. Each of the variables reaches it as {@code AOC_NAME}. */
  public Printed run(Recipe recipe, String input, Map<String, String> variables, Duration limit) {
    return start(recipe, input, variables, limit, Watching.NOTHING).printed();
  }

  /**
   * Runs a program as an engine. One whose answer is simply its last line was written for us, so
   * what else it prints is its author's debugging, and goes to our stderr.
   */
  Printed perform(Recipe recipe, String input, Map<String, String> variables) {
    AnswerPattern pattern = recipe.pattern();
    if (!pattern.text().isEmpty()) {
      return run(recipe, input, variables, NO_LIMIT);
    }
    Printed printed = start(recipe, input, variables, NO_LIMIT, Watching.PRINTING).printed();
    List<String> ending = AnswerPattern.linesAndPictures(Capture.ending(printed.out()));
    int answers = printed.succeeded() ? Math.max(0, -pattern.line()) : 0;
    ending.stream().limit(Math.max(0, ending.size() - answers)).forEach(System.err::println);
    return printed;
  }

  /**
   * For a program that prints both answers. Part 2 takes over part 1's run, but only once: whoever
   * asks again is checking that the answer is stable.
   */
  synchronized Printed performForBoth(
      Recipe recipe, String input, Map<String, String> variables, Part part) {
    Run run = new Run(recipe.withoutPattern(), input, variables);
    Printed earlier = leftForPart2.remove(run);
    if (part == Part.TWO && earlier != null) {
      return earlier;
    }
    Printed printed = perform(recipe, input, variables);
    if (part == Part.ONE) {
      leftForPart2.put(run, printed);
    }
    return printed;
  }

  /** Runs a program to see where it looks for its input. */
  public Probe probe(Recipe recipe, String input, Map<String, String> variables, Duration limit) {
    return start(recipe, input, variables, limit, Watching.RESOURCES);
  }

  private synchronized Probe start(
      Recipe recipe,
      String input,
      Map<String, String> variables,
      Duration limit,
      Watching watching) {
    try {
      Ready ready = ready(recipe);
      Scratch copy = layOut(recipe, ready, input);
      List<String> places = recipe.words(Setting.INPUT);
      ProcessBuilder builder = new ProcessBuilder(command(recipe, ready, copy, watching));
      Path folder = rootOf(recipe, copy).resolve(recipe.text(Setting.FOLDER));
      if (!recipe.runsInPlace()) {
        Files.createDirectories(folder);
        isolate(builder.environment(), copy);
      }
      builder.directory(folder.toFile());
      if (!Platform.isWindows()) {
        Path hook = copy.top().resolve("python");
        Guests.copyOut(PythonStack.HOOK, hook);
        PythonStack stack = new PythonStack(hook, rootOf(recipe, copy));
        stack.install(builder.environment());
        Whereabouts.follow(stack::places);
      }
      if (places.contains(Scratch.STDIN)) {
        builder.redirectInput(copy.fileAt(Scratch.STDIN).toFile());
      }
      variables.forEach(
          (name, value) ->
              builder
                  .environment()
                  .put("AOC_" + name.toUpperCase(Locale.ROOT).replace('-', '_'), value));
      String mark = watching == Watching.RESOURCES ? ROOT_MARK : "";
      UnaryOperator<String> shorten = line -> copy.withPlaces(line, mark);
      Consumer<String> echo = line -> {};
      if (watching == Watching.PRINTING) {
        echo = line -> System.err.println(shorten.apply(line));
      }
      Python.adapt(builder);
      guard.confine(builder, List.of(copy.top()), /* network= */ false);
      Printed printed = Capture.run(builder, copy.top(), limit, echo).map(shorten);
      if (watching != Watching.RESOURCES) {
        return new Probe(printed, places);
      }
      Set<String> read = new LinkedHashSet<>(recipe.rebuilds() ? readByRebuild : List.of());
      read.addAll(copy.placesRead(places));
      return new Probe(printed, List.copyOf(read));
    } catch (IOException e) {
      throw new ProgramException(UserFiles.reason(e));
    }
  }

  private Ready ready(Recipe recipe) throws IOException {
    Ready ready = prepared.get(recipe);
    if (ready == null) {
      Optional<String> objection = guard.objection(recipe);
      if (objection.isPresent()) {
        throw new ProgramException("it was not run: " + objection.get());
      }
      ready = built(recipe);
      prepared.put(recipe, ready);
      if (scratch == null) {
        scratch = new Scratch(tree, guard);
        scratch.reset(filesToCopy(recipe, ready));
      }
    }
    return ready;
  }

  private Ready built(Recipe recipe) throws IOException {
    List<List<String>> steps =
        recipe.filled(Map.of("file", recipe.text(Setting.FILES))).buildSteps();
    List<String> files =
        recipe.runsInPlace() && steps.isEmpty() ? List.of() : tree.filesFor(recipe);
    Builds.Plan plan =
        new Builds.Plan(
            steps, files, steps.isEmpty() ? Map.of() : Additions.of(tree, recipe, files));
    if (recipe.runsOnJvm() && jvm == null) {
      jvm = new JvmBuild(tree, builds);
    }
    return new Ready(
        plan,
        steps.isEmpty() ? Optional.empty() : Optional.of(builds.get(plan)),
        recipe.runsOnJvm() ? Optional.of(requireNonNull(jvm).compile(recipe)) : Optional.empty());
  }

  /** Makes the scratch copy what a run starts from: the sources, and the input in its places. */
  private Scratch layOut(Recipe recipe, Ready ready, String input) throws IOException {
    Scratch copy = requireNonNull(scratch);
    copy.reset(filesToCopy(recipe, ready));
    linkNodeModules(recipe, ready, copy);
    if (recipe.rebuilds()) {
      copy.add(ready.plan().additions());
    }
    List<String> places = recipe.words(Setting.INPUT);
    String text =
        input.replaceFirst("\\n+\\z", "")
            + (recipe.keepsFinalNewline() && !input.isEmpty() ? "\n" : "");
    copy.put(text, places);
    List<Object> from = List.of(ready.plan(), places, text);
    if (recipe.rebuilds() && !from.equals(rebuiltFrom)) {
      rebuiltFrom = List.of();
      builds.repeatIn(copy, ready.plan());
      rebuiltFrom = from;
      readByRebuild = copy.placesRead(places);
    }
    return copy;
  }

  private static List<String> filesToCopy(Recipe recipe, Ready ready) {
    return recipe.runsInPlace() ? List.of() : ready.plan().files();
  }

  /** Packages are too many to copy. Those of the build come before the user's. */
  private void linkNodeModules(Recipe recipe, Ready ready, Scratch copy) throws IOException {
    for (String file : filesToCopy(recipe, ready)) {
      if (file.endsWith("package.json")) {
        String modules = SourceTree.folderOf(file) + "/node_modules";
        Optional<Path> installed =
            Stream.concat(ready.build().stream(), Stream.of(tree.root()))
                .map(folder -> folder.resolve(modules))
                .filter(Files::isDirectory)
                .findFirst();
        if (installed.isPresent()) {
          Path link = copy.root().resolve(modules);
          try {
            Files.createSymbolicLink(link, installed.get());
          } catch (FileSystemException notAllowed) { // As is usual on Windows.
            FileTrees.copy(installed.get(), link);
          }
        }
      }
    }
  }

  private Path rootOf(Recipe recipe, Scratch copy) {
    return recipe.runsInPlace() ? tree.root() : copy.root();
  }

  private List<String> command(Recipe recipe, Ready ready, Scratch copy, Watching watching)
      throws IOException {
    Commands commands = new Commands(recipe, copy, rootOf(recipe, copy));
    Path build = recipe.rebuilds() ? copy.products() : ready.build().orElse(commands.root());
    return ready.classes().isPresent()
        ? commands.ofMain(ready.classes().get(), build, watching == Watching.RESOURCES)
        : commands.ofCommand(build);
  }

  private static void isolate(Map<String, String> environment, Scratch copy) {
    Secrets.removeFrom(environment);
    Secrets.moveHome(environment, copy.home());
    environment.remove("PWD");
    environment.remove("OLDPWD");
    // As in an IDE, a Python script can import from the root of its project.
    environment.merge(
        "PYTHONPATH", copy.root().toString(), (theirs, ours) -> ours + File.pathSeparator + theirs);
  }
}
