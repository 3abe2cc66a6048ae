package aoc.internal.programs.language;

import static java.util.Objects.requireNonNull;

import aoc.internal.core.workspace.Libraries;
import aoc.internal.core.workspace.Manifest;
import aoc.internal.programs.JvmSources;
import aoc.internal.programs.Recipe;
import aoc.internal.programs.Setting;
import aoc.internal.programs.SourceTree;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What Java and Kotlin share: their classes, the calling of methods, and their libraries. */
final class JvmProject {
  /** Lombok reaches into javac, so an old one fails on a new JDK. This one works up to JDK 25. */
  private static final String LOMBOK = "org.projectlombok:lombok:1.18.42";

  private static final String COMES_WITH_COMPILER =
      "org\\.projectlombok:.*|org\\.jetbrains\\.kotlin:kotlin-(stdlib|gradle).*";
  private static final Pattern JBANG = Pattern.compile("(?m)^//DEPS +(.+)");
  private static final Pattern TAKES_A_FILE_NAME =
      Pattern.compile("\\(\\s*(final )?String (file|path|\\w*(File|Path|[nN]ame))\\w*\\s*\\)");

  private final SourceTree tree;
  private final JvmSources sources;
  private final MavenModel maven;
  private final Map<List<String>, List<String>> obtainable = new HashMap<>();

  JvmProject(SourceTree tree) {
    this.tree = tree;
    this.sources = new JvmSources(tree);
    this.maven = new MavenModel(tree);
  }

  JvmSources sources() {
    return sources;
  }

  /** With the libraries that the sources themselves name. */
  Recipe recipe(DayFile day, String main) {
    Set<String> libraries = new LinkedHashSet<>();
    for (String file : day.imports().of(List.of(day.path()))) {
      JBANG
          .matcher(tree.words(file))
          .results()
          .forEach(line -> Collections.addAll(libraries, line.group(1).strip().split("[\\s,]+")));
    }
    if (day.related().stream().anyMatch(file -> tree.code(file).contains("import lombok"))) {
      libraries.add(LOMBOK);
    }
    return day.recipe().with(Setting.MAIN, main).with(Setting.LIBRARIES, List.copyOf(libraries));
  }

  List<Language.Call> calls(DayFile day, Pattern heading, String main) {
    Functions functions = new Functions(day.code(), heading);
    List<Language.Call> calls = new ArrayList<>();
    for (Language.Call call : functions.calls(recipe(day, main))) {
      calls.add(call);
      if (call.part() == 2) { // It may need what part 1 has left in a field.
        for (Functions.Heading first : functions.ofPart(1)) {
          List<String> names = new ArrayList<>(call.recipe().words(Setting.CALL));
          names.add(names.size() - 1, first.name());
          calls.add(new Language.Call(call.recipe().with(Setting.CALL, names), 2));
        }
      }
    }
    if (TAKES_A_FILE_NAME.matcher(day.code()).find()) {
      for (Language.Call call : List.copyOf(calls)) {
        Recipe withFile = call.recipe().with(Setting.ARGUMENTS, List.of("{input}"));
        calls.add(new Language.Call(withFile, call.part()));
      }
    }
    return calls;
  }

  /** Adds those that the Maven or Gradle files name. */
  Recipe withLibraries(Recipe recipe) {
    String file = recipe.text(Setting.FILES);
    Stream<String> ofProject =
        Stream.concat(
                maven.libraries(file).stream(), new GradleBuild(tree, file).libraries().stream())
            .filter(library -> !library.matches(COMES_WITH_COMPILER));
    List<String> named =
        Stream.concat(ofProject, recipe.words(Setting.LIBRARIES).stream())
            .filter(library -> library.matches(Manifest.COORDINATES))
            .distinct()
            .toList();
    if (!obtainable.containsKey(named)) {
      obtainable.put(
          named,
          canGet(named) ? named : named.stream().filter(one -> canGet(List.of(one))).toList());
    }
    return recipe.with(Setting.LIBRARIES, requireNonNull(obtainable.get(named)));
  }

  /** One that cannot be had is left out, since most days do not need it. */
  private boolean canGet(List<String> libraries) {
    if (List.of().equals(obtainable.get(libraries))) {
      return libraries.isEmpty();
    }
    try {
      Libraries.resolve(tree.root(), libraries);
      return true;
    } catch (IOException e) {
      if (libraries.size() == 1) {
        obtainable.put(libraries, List.of());
        System.err.println("aoc: going on without " + libraries.get(0) + ": " + e.getMessage());
      }
      return false;
    }
  }
}
