package aoc.internal.programs.language;

import aoc.internal.programs.Recipe;
import aoc.internal.programs.SourceTree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How C and C++ are built. The compiler alone is quickest; CMake knows the project's own flags. */
record CFamily(Language.Looks looks, List<String> compiler, String library) {
  static final String ENTRY_POINT = "\\bmain\\s*\\(";
  static final String ARGUMENTS = "\\bargv\\s*\\[\\s*\\w|\\(\\s*argc";

  private static final Pattern INCLUDE = Pattern.compile("#include\\s*[\"<]([^\">]+)");

  List<Recipe> programs(DayFile day, String entry) {
    List<String> command = command(day, entry, day.named(entry));
    return Stream.concat(
            Stream.of(day.built(entry, List.of(command), "program")), cmake(day, entry).stream())
        .toList();
  }

  /** Compiles {@code source}, with those that stand behind the headers that {@code entry} needs. */
  List<String> command(DayFile day, String entry, String source) {
    SourceTree tree = day.tree();
    boolean isLauncher = !entry.equals(day.path());
    Set<String> headers = new TreeSet<>();
    Set<String> includeFolders = new TreeSet<>();
    followIncludes(tree, entry, headers, includeFolders);
    List<String> command = new ArrayList<>(compiler);
    command.add(source);
    for (String other : isLauncher ? tree.visible() : day.related()) {
      boolean isLinked =
          other.matches(".*\\.(" + looks.extensions() + ")")
              && !other.equals(entry)
              && !looks.canStart(tree.code(other))
              && !headers.contains(other)
              && (isLauncher
                  ? !SourceTree.isNamedAsExample(other)
                  : headers.stream()
                      .anyMatch(
                          header -> SourceTree.stemOf(header).equals(SourceTree.stemOf(other))));
      if (isLinked) {
        command.add(other);
        followIncludes(tree, other, headers, includeFolders);
      }
    }
    includeFolders.forEach(folder -> command.add("-I" + folder));
    Collections.addAll(command, library, "-o", "{build}/program");
    return command;
  }

  /** The project's own headers that a file needs. */
  static Set<String> headersOf(SourceTree tree, String file) {
    Set<String> headers = new TreeSet<>();
    followIncludes(tree, file, headers, new TreeSet<>());
    return headers;
  }

  private static void followIncludes(
      SourceTree tree, String file, Set<String> headers, Set<String> folders) {
    for (MatchResult include : INCLUDE.matcher(tree.code(file)).results().toList()) {
      String name = include.group(1);
      String beside = SourceTree.resolve(SourceTree.folderOf(file), name);
      Optional<String> header =
          tree.all().contains(beside)
              ? Optional.of(beside)
              : tree.visible().stream()
                  .filter(each -> ("/" + each).endsWith("/" + name))
                  .findFirst();
      if (header.isPresent() && !header.get().equals(beside)) {
        folders.add(
            header.get().equals(name)
                ? "."
                : header.get().substring(0, header.get().length() - name.length() - 1));
      }
      if (header.isPresent() && headers.add(header.get())) {
        followIncludes(tree, header.get(), headers, folders);
      }
    }
  }

  private static Optional<Recipe> cmake(DayFile day, String entry) {
    Optional<String> nearest = day.tree().nearest(entry, "CMakeLists.txt");
    if (nearest.isEmpty()) {
      return Optional.empty();
    }
    String lists = day.tree().code(nearest.get());
    String stem = SourceTree.stemOf(entry);
    Matcher declared =
        Pattern.compile(
                "add_executable\\s*\\(\\s*([\\w.-]+)\\s[^)]*\\b" + Pattern.quote(stem) + "\\.c")
            .matcher(lists);
    String target =
        declared.find()
            ? declared.group(1)
            : stem.equals("main") ? SourceTree.stemOf(SourceTree.folderOf(entry)) : stem;
    String project =
        lists.matches("(?is).*\\bproject\\s*\\(.*") ? SourceTree.folderOf(nearest.get()) : ".";
    List<String> configure =
        List.of(
            "cmake",
            "-S",
            project,
            "-B",
            "{build}/build",
            "-DCMAKE_BUILD_TYPE=Release",
            "-DCMAKE_RUNTIME_OUTPUT_DIRECTORY={build}/bin");
    List<String> compile = List.of("cmake", "--build", "{build}/build", "--target", target);
    return Optional.of(day.built(entry, List.of(configure, compile), "bin/" + target));
  }
}
