package aoc.internal.programs.language;

import aoc.internal.programs.Recipe;
import aoc.internal.programs.Setting;
import aoc.internal.programs.SourceTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Go. A program is built from its files by name, which needs no {@code go.mod}, and works where one
 * folder holds a {@code main} for each part or day.
 */
final class Go implements Language {
  private static final Pattern FUNCTION =
      Pattern.compile("(?m)^func (?<name>\\w+)\\((?<parameters>[^()]*)\\)");
  private static final Pattern MODULE = Pattern.compile("(?m)^module\\s+\"?([^\\s\"]+)");

  /** It runs before any other {@code main}, and takes names that the package is unlikely to use. */
  private static final String DRIVER =
      """
      package main

      import (aocFmt "fmt"; aocIo "io"; aocOs "os"; aocStrings "strings"%s)

      func init() {
        data, _ := aocIo.ReadAll(aocOs.Stdin)
        text := string(data)
        lines := aocStrings.Split(aocStrings.TrimSuffix(text, "\\n"), "\\n")
        _, _ = lines, aocFmt.Sprint()
      %s  aocOs.Exit(0)
      }
      """;

  @Override
  public Looks looks() {
    return new Looks(
        "Go", "go", "go", "\\bfunc\\s+main\\s*\\(", "\\bos\\.Args\\b|\\bflag\\.|cobra");
  }

  @Override
  public List<Recipe> programs(DayFile day, String entry) {
    return Stream.of(withHelpers(day.tree(), entry), List.of(entry))
        .distinct()
        .map(files -> built(day, entry, files))
        .toList();
  }

  @Override
  public List<Call> calls(DayFile day) {
    SourceTree tree = day.tree();
    boolean isMain = day.code().matches("(?s)(.*\\n)?package main\\b.*");
    Optional<String> module = tree.nearest(day.path(), "go.mod");
    String body = body(day, isMain ? "" : "day.");
    if (body.isEmpty() || (!isMain && module.isEmpty())) {
      return List.of();
    }
    String folder = SourceTree.folderOf(day.path());
    String driver = SourceTree.resolve(folder, isMain ? "zz_aoc.go" : "aocdriver/main.go");
    List<String> files = new ArrayList<>();
    if (isMain) { // Helpers may lie beside the one main of the package.
      List<String> mains = siblings(tree, day.path()).filter(file -> canStart(tree, file)).toList();
      files.addAll(withHelpers(tree, mains.size() == 1 ? mains.get(0) : day.path()));
    }
    String main = files.stream().anyMatch(file -> canStart(tree, file)) ? "" : "\nfunc main() {}\n";
    String imported =
        isMain ? "" : "; day \"" + importPath(tree, module.orElseThrow(), folder) + '"';
    files.add(driver);
    Recipe recipe =
        built(day, day.path(), files)
            .with(Setting.DRIVER_FILE, driver)
            .with(Setting.DRIVER, DRIVER.formatted(imported, body) + main);
    return List.of(new Call(recipe, 0));
  }

  private static String body(DayFile day, String owner) {
    Functions functions = new Functions(day.code(), FUNCTION);
    StringBuilder body = new StringBuilder();
    functions
        .toDrive()
        .forEach(
            (label, part) -> {
              Optional<String> parsed =
                  functions
                      .preparing()
                      .flatMap(
                          parser ->
                              argument(parser)
                                  .map(given -> owner + parser.name() + "(" + given + ")"));
              Optional<String> argument = argument(part).or(() -> parsed);
              boolean returns =
                  !day.code().matches("(?s).*func " + part.name() + "\\([^()]*\\)\\s*\\{.*");
              if (argument.isPresent()) {
                String call = owner + part.name() + "(" + argument.get() + ")";
                body.append(
                    returns
                        ? "  aocFmt.Println(\"%s:\", aocFmt.Sprintln(%s))\n".formatted(label, call)
                        : "  " + call + "\n");
              }
            });
    return body.toString();
  }

  private static Optional<String> argument(Functions.Heading function) {
    return Optional.ofNullable(
        switch (function.parameters().replaceFirst("^\\w+ +", "")) {
          case "" -> "";
          case "string" -> "text";
          case "[]string" -> "lines";
          case "[]byte" -> "data";
          case "io.Reader" -> "aocStrings.NewReader(text)";
          default -> null;
        });
  }

  private static Recipe built(DayFile day, String entry, List<String> files) {
    Optional<String> module = day.tree().nearest(entry, "go.mod");
    String folder = SourceTree.folderOf(module.orElse(""));
    List<String> go = folder.equals(".") ? List.of("go") : List.of("go", "-C", folder);
    List<String> named =
        files.stream()
            .map(file -> folder.equals(".") ? day.named(file) : file.substring(folder.length() + 1))
            .toList();
    // Listing what the files import downloads that, and no module that only other days need.
    List<String> download =
        Stream.of(go, List.of("list", "-deps", "-buildvcs=false"), named)
            .flatMap(List::stream)
            .toList();
    List<String> build =
        Stream.of(go, List.of("build", "-buildvcs=false", "-o", "{build}/program"), named)
            .flatMap(List::stream)
            .toList();
    return day.built(
        entry, module.isPresent() ? List.of(download, build) : List.of(build), "program");
  }

  private List<String> withHelpers(SourceTree tree, String entry) {
    return Stream.concat(
            Stream.of(entry), siblings(tree, entry).filter(file -> !canStart(tree, file)))
        .distinct()
        .toList();
  }

  private static Stream<String> siblings(SourceTree tree, String file) {
    return tree.visible().stream()
        .filter(other -> other.endsWith(".go") && !other.endsWith("_test.go"))
        .filter(other -> SourceTree.folderOf(other).equals(SourceTree.folderOf(file)));
  }

  private boolean canStart(SourceTree tree, String file) {
    return looks().canStart(tree.code(file));
  }

  private static String importPath(SourceTree tree, String module, String folder) {
    Matcher name = MODULE.matcher(tree.code(module));
    return (name.find() ? name.group(1) : "")
        + ("/" + folder).substring(module.length() - "go.mod".length());
  }
}
