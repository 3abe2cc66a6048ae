package aoc.internal.programs;

import static java.util.Objects.requireNonNull;

import aoc.api.Part;
import aoc.internal.core.catalog.ProgramException;
import aoc.internal.core.catalog.Whereabouts;
import aoc.internal.core.worker.JvmOptions;
import aoc.internal.kit.Platform;
import aoc.internal.kit.UserFiles;
import aoc.internal.store.FileTrees;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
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

  private static final FileTime NEVER_READ = FileTime.fromMillis(0);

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

  private record Ready(
      List<String> files, Optional<Path> build, Optional<JvmBuild.Compiled> classes) {}

  private final SourceTree tree;
  private final Builds builds;
  private final Map<Recipe, Ready> prepared = new HashMap<>();
  private final Map<Run, Printed> leftForPart2 = new HashMap<>();
  private @Nullable JvmBuild jvm;
  private @Nullable Scratch scratch;

  public Stage(SourceTree tree) {
    this.tree = tree;
    this.builds = new Builds(tree);
  }

  /**
   * Does all that a run need not repeat: the build, and the scratch copy.
   *
   * @throws ProgramException if the program does not build
   */
  public synchronized void prepare(Recipe recipe) {
    try {
      ready(recipe);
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
      Scratch copy = requireNonNull(scratch);
      copy.reset(ready.files());
      linkNodeModules(ready, copy);
      List<String> places = recipe.words(Setting.INPUT);
      String text =
          input.replaceFirst("\\n+\\z", "")
              + (recipe.keepsFinalNewline() && !input.isEmpty() ? "\n" : "");
      for (String place : places) {
        Path file = copy.fileAt(place);
        Files.createDirectories(file.getParent());
        Files.setAttribute(Files.writeString(file, text), "lastAccessTime", NEVER_READ);
      }
      ProcessBuilder builder = new ProcessBuilder(command(recipe, ready, copy, watching));
      Path folder = rootOf(recipe, copy).resolve(recipe.text(Setting.FOLDER));
      if (!recipe.runsInPlace()) {
        Files.createDirectories(folder);
        isolate(builder.environment(), copy);
      }
      builder.directory(folder.toFile());
      if (!Platform.isWindows()) {
        Path hook = copy.top().resolve("python");
        copyOut(PythonStack.HOOK, hook);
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
      Printed printed = Capture.run(builder, copy.top(), limit, echo).map(shorten);
      return new Probe(printed, watching == Watching.RESOURCES ? read(places, copy) : places);
    } catch (IOException e) {
      throw new ProgramException(UserFiles.reason(e));
    }
  }

  private Ready ready(Recipe recipe) throws IOException {
    Ready ready = prepared.get(recipe);
    if (ready == null) {
      List<String> files = recipe.runsInPlace() ? List.of() : tree.filesFor(recipe);
      List<List<String>> steps =
          recipe.filled(Map.of("file", recipe.text(Setting.FILES))).buildSteps();
      if (recipe.runsOnJvm() && jvm == null) {
        jvm = new JvmBuild(tree, builds);
      }
      ready =
          new Ready(
              files,
              steps.isEmpty()
                  ? Optional.empty()
                  : Optional.of(builds.get(steps, tree.filesFor(recipe))),
              recipe.runsOnJvm()
                  ? Optional.of(requireNonNull(jvm).compile(recipe))
                  : Optional.empty());
      prepared.put(recipe, ready);
      if (scratch == null) {
        scratch = new Scratch(tree);
        scratch.reset(files);
      }
    }
    return ready;
  }

  /** Packages are too many to copy. Those of the build come before the user's. */
  private void linkNodeModules(Ready ready, Scratch copy) throws IOException {
    for (String file : ready.files()) {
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
    List<String> words =
        ready.classes().isPresent()
            ? java(recipe, ready.classes().get(), copy, watching)
            : new ArrayList<>(recipe.words(Setting.COMMAND));
    if (!recipe.runsOnJvm() && !recipe.words(Setting.CALL).isEmpty()) {
      Path caller = copyOut("call.py", copy.top().resolve("guests"));
      Collections.addAll(
          words,
          caller.toString(),
          recipe.text(Setting.FILES),
          String.join(",", recipe.words(Setting.CALL)));
    }
    words.addAll(recipe.words(Setting.ARGUMENTS));
    Map<String, String> paths =
        Map.of(
            "file", rootOf(recipe, copy).resolve(recipe.text(Setting.FILES)).toString(),
            "input", copy.fileAt(recipe.words(Setting.INPUT).get(0)).toString(),
            "build", ready.build().orElse(rootOf(recipe, copy)).toString());
    // The path is absolute, so it takes no "./" to be started.
    words.replaceAll(word -> Placeholders.fill(word.replace("./{file}", "{file}"), paths));
    return words;
  }

  private List<String> java(
      Recipe recipe, JvmBuild.Compiled classes, Scratch copy, Watching watching)
      throws IOException {
    Path guests = copy.top().resolve("guests");
    List<Path> classPath = new ArrayList<>(List.of(copy.resources()));
    classes
        .resourceFolders()
        .forEach(folder -> classPath.add(rootOf(recipe, copy).resolve(folder).normalize()));
    classPath.addAll(classes.classPath());
    List<String> words = new ArrayList<>();
    Collections.addAll(
        words, classes.jdk().tool("java"), "--enable-preview", "-XX:-UsePerfData", "-Xss256m");
    words.addAll(JvmOptions.quickCollector());
    Collections.addAll(words, "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8");
    if (!recipe.runsInPlace()) {
      words.add("-Duser.home=" + copy.home());
    }
    if (watching == Watching.RESOURCES) {
      words.add("-Djava.system.class.loader=" + copyOut(ResourceSpy.class, guests));
      Collections.addAll(
          words, "-Xlog:disable", "-D" + ResourceSpy.PROPERTY + "=" + JvmBuild.joined(classPath));
      classPath.clear();
    }
    classPath.add(guests);
    Collections.addAll(words, "-cp", JvmBuild.joined(classPath));
    List<String> calls = recipe.words(Setting.CALL);
    if (calls.isEmpty()) {
      words.add(recipe.text(Setting.MAIN));
    } else {
      Collections.addAll(
          words,
          "-D" + PartCaller.INPUT_FILE + "=" + copy.top().resolve("aoc-input.txt"),
          copyOut(PartCaller.class, guests),
          recipe.text(Setting.MAIN),
          String.join(",", calls));
    }
    return words;
  }

  /** Puts one of our classes where the program's JVM can load it, and returns its name. */
  private static String copyOut(Class<?> type, Path folder) throws IOException {
    copyOut(
        type.getSimpleName() + ".class", folder.resolve(type.getPackageName().replace('.', '/')));
    return type.getName();
  }

  private static Path copyOut(String resource, Path folder) throws IOException {
    Path file = folder.resolve(resource);
    Files.createDirectories(file.getParent());
    try (InputStream bytes = requireNonNull(Stage.class.getResourceAsStream(resource))) {
      Files.copy(bytes, file);
    }
    return file;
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

  /** All of them, on a file system that does not note when a file is read. */
  private static List<String> read(List<String> places, Scratch copy) throws IOException {
    Path control = Files.writeString(copy.top().resolve("control"), "text");
    Files.readString(Files.setAttribute(control, "lastAccessTime", NEVER_READ));
    return wasRead(control)
        ? places.stream().filter(place -> wasRead(copy.fileAt(place))).toList()
        : places;
  }

  private static boolean wasRead(Path file) {
    try {
      return !Files.getAttribute(file, "lastAccessTime").equals(NEVER_READ);
    } catch (IOException deleted) {
      return true;
    }
  }
}
