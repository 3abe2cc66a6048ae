package aoc.internal.core.workspace;

import static java.util.Objects.requireNonNull;

import aoc.internal.store.Hashes;
import aoc.internal.store.Rows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Which classes each source file of a build gave, so that the next build can keep most of them.
 *
 * <p>A file must be compiled again if it has changed, or mentions a class of such a file. Java
 * cannot use a class without naming it or one that does, so following mentions finds every file
 * that could be affected.
 */
record BuildIndex(Path build, Map<String, Entry> entries) {
  private static final Pattern DECLARATION =
      Pattern.compile("\\b(?:class|interface|enum|record)\\s+([\\w$]+)");
  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)\\s*;");

  /** A source's hash, and the binary names of its classes. */
  record Entry(String hash, List<String> classes) {}

  static BuildIndex read(Path build) {
    Map<String, Entry> entries = new HashMap<>();
    rows(build)
        .read(cells -> cells)
        .forEach(
            cells ->
                entries.put(
                    cells.get(0), new Entry(cells.get(1), List.of(cells.get(2).split(" ", -1)))));
    return new BuildIndex(build, entries);
  }

  void write() {
    rows(build)
        .write(
            entries.entrySet().stream()
                .map(
                    entry ->
                        List.of(
                            entry.getKey(),
                            entry.getValue().hash(),
                            String.join(" ", entry.getValue().classes())))
                .toList());
  }

  /**
   * Copies the classes that are still good for these sources into a new build, and returns its
   * index so far.
   */
  BuildIndex carryOver(Map<String, String> sources, Path draft) throws IOException {
    Map<String, Entry> kept = new HashMap<>(entries);
    Deque<String> changedClasses = new ArrayDeque<>();
    Consumer<String> drop =
        file ->
            Optional.ofNullable(kept.remove(file))
                .ifPresent(entry -> changedClasses.addAll(entry.classes()));
    entries.keySet().stream().filter(file -> !sources.containsKey(file)).forEach(drop);
    sources.forEach(
        (file, text) -> {
          Entry entry = entries.get(file);
          if (entry == null || !entry.hash().equals(Hashes.of(text))) {
            drop.accept(file);
            // A new class can hide one of the same name that another file imports.
            String prefix =
                PACKAGE
                    .matcher(text)
                    .results()
                    .findFirst()
                    .map(found -> found.group(1) + ".")
                    .orElse("");
            DECLARATION
                .matcher(text)
                .results()
                .forEach(found -> changedClasses.add(prefix + found.group(1)));
          }
        });
    while (!changedClasses.isEmpty()) {
      String name = changedClasses.remove();
      List.copyOf(kept.keySet()).stream()
          .filter(file -> mentions(sources.getOrDefault(file, ""), name))
          .forEach(drop);
    }
    for (Entry entry : kept.values()) {
      for (String name : entry.classes()) {
        Path copy = draft.resolve(name.replace('.', '/') + ".class");
        Files.createDirectories(requireNonNull(copy.getParent()));
        Files.copy(build.resolve(draft.relativize(copy)), copy);
      }
    }
    return new BuildIndex(draft, kept);
  }

  /**
   * A file sees a class only if it is in that package or imports from it, so it holds both names.
   */
  private static boolean mentions(String source, String className) {
    int dot = className.lastIndexOf('.');
    return source.contains(className.substring(dot + 1))
        && source.contains(className.substring(0, Math.max(0, dot)));
  }

  private static Rows rows(Path build) {
    return new Rows(build.resolve("sources.tsv"), "file", "sha256", "classes");
  }
}
