package aoc.internal.cli.run;

import aoc.internal.core.catalog.Scope;
import aoc.internal.kit.TextFile;
import aoc.internal.programs.SourceTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells the files that cannot affect a day: those named for another day, such as {@code
 * Day02.java}, and documents, such as {@code notes.txt}. Either kind counts after all if a source
 * that counts mentions it, since the solver may call or read it.
 */
record Reach(Scope scope, Optional<Path> workspace) {
  private static final Pattern DOCUMENT =
      Pattern.compile("(?i).*\\.(md|txt|rst|adoc|org|html|pdf|png|jpe?g|gif|svg|log)");

  /** As the store and the examples folder have it: "2021/03.txt" or "2021/03/small.txt". */
  private static final Pattern FILED = Pattern.compile("(?<!\\d)(20\\d\\d)/(\\d\\d)(?=[./][^/]*$)");

  private static final Pattern DAY = Pattern.compile("(?i)day[-_]?(\\d\\d?)(?!\\d)");
  private static final Pattern YEAR = Pattern.compile("(?<!\\d)20[1-9]\\d(?!\\d)");

  /** Whether any of the changed files matters; {@code own} are all files of the workspace. */
  boolean coversAny(Set<Path> changed, List<Path> own) {
    if (changed.stream().anyMatch(file -> !scope.isOneDay() || surelyCounts(file))) {
      return true;
    }
    if (changed.stream().noneMatch(this::isInWorkspace)) {
      return false;
    }
    Set<Path> doubtful = new HashSet<>(own);
    doubtful.addAll(changed);
    Deque<Path> counting = new ArrayDeque<>(own.stream().filter(this::surelyCounts).toList());
    counting.forEach(doubtful::remove);
    while (!counting.isEmpty()) {
      String text = textOf(counting.remove());
      List<Path> mentioned = doubtful.stream().filter(file -> isMentioned(file, text)).toList();
      mentioned.forEach(doubtful::remove);
      counting.addAll(mentioned);
    }
    return !doubtful.containsAll(changed);
  }

  private boolean surelyCounts(Path file) {
    String name = nameOf(file);
    Matcher filed = FILED.matcher(name);
    if (filed.find()) {
      return is(filed.group(1), scope.year()) && is(filed.group(2), scope.day());
    }
    if (!isInWorkspace(file)) {
      return true;
    }
    List<String> days = DAY.matcher(name).results().map(found -> found.group(1)).toList();
    List<String> years = YEAR.matcher(name).results().map(MatchResult::group).toList();
    return days.isEmpty()
        ? !DOCUMENT.matcher(name).matches()
        : days.stream().anyMatch(day -> is(day, scope.day()))
            && (years.isEmpty() || years.stream().anyMatch(year -> is(year, scope.year())));
  }

  /** A document's name may be put together, as in {@code "map" + 2 + ".txt"}. */
  private boolean isMentioned(Path file, String text) {
    String name = nameOf(file);
    String stem = ("" + file.getFileName()).replaceFirst("\\..*", "");
    Matcher day = DAY.matcher(name);
    String word = day.find() && !DAY.matcher(stem).find() ? day.group() : stem;
    boolean isNumbered = DOCUMENT.matcher(name).matches() && !DAY.matcher(name).find();
    return (SourceTree.isSource(name) || !FILED.matcher(name).find())
        && text.contains(isNumbered ? word.replaceFirst("[-_]?\\d.*", "") : word);
  }

  private String nameOf(Path file) {
    Path name = isInWorkspace(file) ? workspace.orElseThrow().relativize(file) : file;
    return name.toString().replace('\\', '/');
  }

  private boolean isInWorkspace(Path file) {
    return workspace.filter(file::startsWith).isPresent();
  }

  private static boolean is(String digits, int number) {
    return Integer.parseInt(digits) == number;
  }

  /** Only a source's mention counts: the manifest names the program of every day. */
  private static String textOf(Path file) {
    try {
      return SourceTree.isSource("" + file.getFileName())
          ? TextFile.toScan(Files.readAllBytes(file))
          : "";
    } catch (IOException gone) {
      return "";
    }
  }
}
