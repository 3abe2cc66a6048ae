package aoc.internal.cli.scaffold;

import aoc.api.BadInputException;
import aoc.api.Solver;
import aoc.internal.core.workspace.Manifest;
import aoc.internal.core.workspace.Workspace;
import aoc.internal.kit.Names;
import aoc.internal.kit.UserFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A language that days can be started in. It is nothing but a template: {@code Day.NAME.template}
 * in the workspace's top folder, or else a built-in one.
 */
record Language(String name, String template) {
  static final String JAVA = "java";

  private static final List<String> BUILT_IN = List.of(JAVA, "python");
  private static final Pattern OWN = Pattern.compile("Day\\.([a-z][a-z0-9-]*)\\.template");

  /**
   * What a workspace goes on in: the language that its manifest sets or, where there is no Java,
   * that a program is named after.
   */
  static Language of(Workspace workspace) throws IOException {
    Manifest manifest = workspace.manifest();
    Optional<String> name = manifest.language();
    if (name.isEmpty() && !workspace.hasJava()) {
      Set<String> own = ownNames(workspace.root());
      name =
          manifest.programs().stream()
              .map(Solver::engine)
              .filter(engine -> own.contains(engine) || BUILT_IN.contains(engine))
              .findFirst();
    }
    return named(name.orElse(JAVA), workspace.root());
  }

  static Language named(String name, Path root) throws IOException {
    Set<String> own = ownNames(root);
    if (own.contains(name)) {
      String file = root.resolve(fileName(name)).toString();
      return new Language(name, UserFiles.read(file, InputStream.nullInputStream()).text());
    }
    if (BUILT_IN.contains(name)) {
      return new Language(name, Templates.builtIn("Day." + name));
    }
    own.addAll(BUILT_IN);
    throw new BadInputException(
        Names.unknown("language", name, own).getMessage()
            + "\nTo add one, put a Day.NAME.template beside aoc.toml, as docs/plugins.md shows.");
  }

  boolean isJava() {
    return name.equals(JAVA);
  }

  static String fileName(String name) {
    return "Day." + name + ".template";
  }

  private static Set<String> ownNames(Path root) throws IOException {
    Set<String> names = new TreeSet<>();
    try (Stream<Path> files = Files.list(root)) {
      files
          .map(file -> OWN.matcher("" + file.getFileName()))
          .filter(Matcher::matches)
          .forEach(match -> names.add(match.group(1)));
    }
    return names;
  }
}
