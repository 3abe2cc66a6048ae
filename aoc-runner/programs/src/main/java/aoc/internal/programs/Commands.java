package aoc.internal.programs;

import aoc.internal.core.worker.JvmOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * Puts together the command line of one run.
 *
 * @param root the folder that holds the user's files for this run: the copy, or the workspace
 */
record Commands(Recipe recipe, Scratch copy, Path root) {
  /**
   * For a recipe with {@code command}. Its build, if it has one, is in the folder {@code build}.
   */
  List<String> ofCommand(Path build) throws IOException {
    List<String> words = new ArrayList<>(recipe.words(Setting.COMMAND));
    if (!recipe.words(Setting.CALL).isEmpty()) {
      String file = recipe.text(Setting.FILES);
      Path caller =
          Guests.copyOut(file.matches(".*\\.[mc]?[jt]s") ? "call.mjs" : "call.py", guests());
      Collections.addAll(words, caller.toString(), file.endsWith(".py") ? file : "{file}", calls());
    }
    return completed(words, build);
  }

  /** For a recipe with {@code main}. A spy names the resources that the program misses. */
  List<String> ofMain(JvmBuild.Compiled classes, Path build, boolean withSpy) throws IOException {
    List<Path> classPath = new ArrayList<>(List.of(copy.resources()));
    classes.resourceFolders().forEach(folder -> classPath.add(root.resolve(folder).normalize()));
    classPath.addAll(classes.classPath());
    List<String> words = new ArrayList<>();
    Collections.addAll(
        words, classes.jdk().tool("java"), "--enable-preview", "-XX:-UsePerfData", "-Xss256m");
    words.addAll(JvmOptions.quickCollector());
    Collections.addAll(words, "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8");
    words.add("-Djava.io.tmpdir=" + copy.top().resolve(Scratch.TEMPORARY));
    if (!recipe.runsInPlace()) {
      words.add("-Duser.home=" + copy.home());
    }
    if (withSpy) {
      words.add("-Djava.system.class.loader=" + Guests.copyOut(ResourceSpy.class, guests()));
      Collections.addAll(
          words, "-Xlog:disable", "-D" + ResourceSpy.PROPERTY + "=" + JvmBuild.joined(classPath));
      classPath.clear();
    }
    classPath.add(guests());
    Collections.addAll(words, "-cp", JvmBuild.joined(classPath));
    if (recipe.words(Setting.CALL).isEmpty()) {
      words.add(recipe.text(Setting.MAIN));
    } else {
      Guests.copyOut(PartArguments.class, guests());
      Collections.addAll(
          words,
          "-D" + PartArguments.INPUT_FILE + "=" + copy.top().resolve("aoc-input.txt"),
          Guests.copyOut(PartCaller.class, guests()),
          recipe.text(Setting.MAIN),
          calls());
    }
    return completed(words, build);
  }

  private List<String> completed(List<String> words, Path build) {
    Map<String, String> paths =
        Map.of(
            "file", root.resolve(recipe.text(Setting.FILES)).toString(),
            "input", copy.fileAt(recipe.words(Setting.INPUT).get(0)).toString(),
            "build", build.toString());
    words.addAll(recipe.words(Setting.ARGUMENTS));
    // The path is absolute, so it takes no "./" to be started.
    words.replaceAll(word -> Placeholders.fill(word.replace("./{file}", "{file}"), paths));
    return words;
  }

  private String calls() {
    return String.join(",", recipe.words(Setting.CALL));
  }

  private Path guests() {
    return copy.top().resolve("guests");
  }
}
