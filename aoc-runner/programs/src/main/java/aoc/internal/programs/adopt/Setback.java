package aoc.internal.programs.adopt;

import aoc.internal.core.catalog.ProgramException;
import aoc.internal.programs.AbsolutePaths;
import aoc.internal.programs.Printed;
import aoc.internal.programs.Recipe;
import aoc.internal.programs.Setting;
import aoc.internal.programs.SourceTree;
import aoc.internal.programs.Stage;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Why a start did not work.
 *
 * @param key the key of {@code aoc.toml} that may mend it, or nothing
 */
record Setback(Setback.Progress progress, String reason, String key) {
  /** How far it got. Of a day's many starts, the one that got furthest tells the most. */
  enum Progress {
    NONE,
    STARTED,
    READ_INPUT
  }

  private static final Setback IGNORES_INPUT =
      new Setback(
          Progress.STARTED,
          "it ignores its input: it prints the same for any",
          Setting.INPUT.key());
  static final Setback CONSTANT =
      new Setback(Progress.READ_INPUT, "it prints the same for any input", "");
  static final Setback TOO_SLOW =
      new Setback(Progress.READ_INPUT, "it ran out of time; allow more with --timeout", "");
  static final Setback NO_ANSWER =
      new Setback(
          Progress.READ_INPUT,
          "it runs, but no line that it prints looks like this part's answer",
          Setting.ANSWER.key());

  private static final Pattern READ_ONLY = Pattern.compile("(?i)read-?only file ?system|EROFS");
  private static final Pattern NO_LIBRARY =
      Pattern.compile(
          "No module named|Cannot find (module|package)|NoClassDefFound|package \\S+ does not exist|[Uu]nresolved reference");

  static Setback beforeRunning(String reason, String key) {
    return new Setback(Progress.NONE, reason, key);
  }

  /** For a program that was not built, or could not be started. */
  static Setback of(ProgramException failure, Recipe recipe) {
    String reason = "" + failure.getMessage();
    if (!recipe.text(Setting.DRIVER).isEmpty() && reason.startsWith("the build failed")) {
      return beforeRunning(
          "with a main that aoc wrote to call its parts, " + reason, Setting.DRIVER.key());
    }
    boolean lacksLibrary = recipe.runsOnJvm() && NO_LIBRARY.matcher(reason).find();
    return beforeRunning(reason, lacksLibrary ? Setting.LIBRARIES.key() : "");
  }

  /** For a start whose output does not change with the input. */
  static Setback ofIgnoredInput(String code, SourceTree tree) {
    return AbsolutePaths.leadingOutside(tree.redirected(code, "."))
        .findFirst()
        .map(
            path ->
                new Setback(
                    Progress.STARTED,
                    "it reads "
                        + path.group()
                        + ", and no input can be put outside the adopted folder",
                    ""))
        .orElse(IGNORES_INPUT);
  }

  /** For a run that failed, or printed an error. */
  static Setback of(Stage.Probe probe, Recipe recipe, SourceTree tree) {
    Printed printed = probe.printed();
    Progress progress = probe.read().isEmpty() ? Progress.STARTED : Progress.READ_INPUT;
    Optional<String> network = printed.complaintOfNetwork();
    if (network.isPresent()) {
      return new Setback(
          progress, "it needs the network, which an adopted day never gets: " + network.get(), "");
    }
    Optional<String> readOnly = printed.firstLineWith(READ_ONLY);
    if (readOnly.isPresent()) {
      return new Setback(
          progress,
          "it needs to write outside its scratch copy, which an adopted day never may: "
              + readOnly.get(),
          "");
    }
    String story =
        (printed.succeeded() ? "printed: " + printed.complaint().orElseThrow() : printed.story())
            .replace(Stage.ROOT_MARK, "");
    if (NO_LIBRARY.matcher(story).find()) {
      return new Setback(
          progress,
          "it lacks a library: it " + story,
          recipe.runsOnJvm() ? Setting.LIBRARIES.key() : "");
    }
    String reason = "it " + story + printed.placeIn(recipe.text(Setting.FILES));
    if (!InputPlaces.saysAFileIsMissing(story)) {
      return new Setback(progress, reason, "");
    }
    // Only a file that the workspace has, and the copy lacks, can be kept.
    boolean canBeKept =
        tree.all().stream()
            .anyMatch(
                file ->
                    story.contains(file.substring(file.lastIndexOf('/') + 1))
                        && !tree.visible().contains(file));
    return new Setback(
        progress,
        reason,
        progress == Progress.STARTED ? Setting.INPUT.key() : canBeKept ? Setting.KEEP.key() : "");
  }
}
