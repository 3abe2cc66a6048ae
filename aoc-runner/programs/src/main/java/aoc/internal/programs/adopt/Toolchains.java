package aoc.internal.programs.adopt;

import aoc.api.PuzzleId;
import aoc.internal.programs.JvmSources;
import aoc.internal.programs.Recipe;
import aoc.internal.programs.Setting;
import aoc.internal.programs.SourceTree;
import java.nio.file.Files;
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

/** How a source in each language is built and started. */
final class Toolchains {
  private static final List<String> NPM =
      List.of("npm", "install", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund");
  private static final Pattern INCLUDE = Pattern.compile("#include\\s*[\"<]([^\">]+)");
  private static final Pattern PACKAGE_IMPORT =
      Pattern.compile("(?:require\\(|from\\s|import\\s)\\s*['\"](@[\\w.-]+/[\\w.-]+|\\w[\\w.-]*)");

  private final Repository repository;
  private final JvmSources jvm;

  Toolchains(Repository repository) {
    this.repository = repository;
    this.jvm = new JvmSources(repository.tree());
  }

  /** The ways to start at {@code entry}, which is the day's {@code file} or a launcher. */
  List<Recipe> recipes(PuzzleId puzzle, String file, String entry) {
    Recipe recipe = Recipe.DEFAULT.with(Setting.FILES, file);
    String source = entry.equals(file) ? "{file}" : entry;
    return switch (Language.of(entry).orElseThrow()) {
      case JAVA, KOTLIN ->
          List.of(
              onJvm(
                  puzzle,
                  file,
                  repository.code(entry).contains("@JvmStatic")
                      ? ownClass(entry)
                      : jvm.classOf(entry)));
      case PYTHON -> List.of(python(recipe, entry, source));
      case JAVASCRIPT ->
          List.of(
              withPackages(puzzle, recipe.with(Setting.COMMAND, List.of("node", source)), entry));
      case C -> compiled(puzzle, recipe, entry, List.of("cc", "-O2", source), "-lm");
      case CPP ->
          compiled(puzzle, recipe, entry, List.of("c++", "-O2", "-std=c++2b", source), "-pthread");
    };
  }

  /** The recipe for calling the methods in a Java or Kotlin file. */
  Recipe callable(PuzzleId puzzle, String file) {
    boolean hasClass =
        Pattern.compile("(class|object)\\s+" + Pattern.quote(SourceTree.stemOf(file)) + "\\b")
            .matcher(repository.code(file))
            .find();
    return onJvm(puzzle, file, hasClass ? ownClass(file) : jvm.classOf(file));
  }

  private String ownClass(String file) {
    return jvm.qualified(file, SourceTree.stemOf(file));
  }

  private Recipe onJvm(PuzzleId puzzle, String file, String main) {
    BuildFile build = new BuildFile(repository, file);
    boolean usesLombok =
        relevant(puzzle).anyMatch(source -> repository.code(source).contains("import lombok"));
    return Recipe.DEFAULT
        .with(Setting.FILES, file)
        .with(Setting.MAIN, main)
        .with(Setting.LIBRARIES, usesLombok ? build.librariesWithLombok() : build.libraries());
  }

  /** A script inside a package may need to be started as a module. */
  private Recipe python(Recipe recipe, String entry, String source) {
    Recipe script = recipe.with(Setting.COMMAND, List.of("python3", source));
    Recipe module =
        recipe.with(
            Setting.COMMAND,
            List.of("python3", "-m", entry.replaceFirst("\\.py$", "").replace('/', '.')));
    return repository.code(entry).matches("(?s)(.*\\n)?from \\..*") ? module : script;
  }

  private Recipe withPackages(PuzzleId puzzle, Recipe recipe, String entry) {
    Optional<String> manifest = repository.nearest(entry, "package.json");
    if (manifest.isEmpty()) {
      return recipe;
    }
    String folder = SourceTree.folderOf(manifest.get());
    String needed =
        repository.tree().text(manifest.get()).replaceFirst("(?s)\"devDependencies\"[^}]*", "");
    boolean usesOne =
        relevant(puzzle)
            .flatMap(source -> PACKAGE_IMPORT.matcher(repository.code(source)).results())
            .anyMatch(found -> needed.contains('"' + found.group(1) + "\":"));
    if (!usesOne
        || Files.isDirectory(repository.tree().root().resolve(folder).resolve("node_modules"))) {
      return recipe;
    }
    List<String> install = new ArrayList<>(NPM);
    if (!folder.equals(".")) {
      install.add("--prefix=" + folder);
    }
    return recipe.with(Setting.BUILD, List.of(install));
  }

  /** The compiler alone is quickest. CMake comes second, as it knows the project's own flags. */
  private List<Recipe> compiled(
      PuzzleId puzzle, Recipe recipe, String entry, List<String> compiler, String library) {
    boolean isLauncher = DayPath.of(entry).isEmpty();
    List<String> all = isLauncher ? repository.tree().visible() : relevant(puzzle).toList();
    Set<String> headers = new TreeSet<>();
    Set<String> includeFolders = new TreeSet<>();
    followIncludes(entry, headers, includeFolders);
    List<String> command = new ArrayList<>(compiler);
    for (String other : all) {
      boolean isLinked =
          Language.of(other).equals(Language.of(entry))
              && !Language.C.canStart(repository.code(other))
              && !headers.contains(other)
              && (isLauncher
                  ? !SourceTree.isNamedAsExample(other)
                  : headers.stream()
                      .anyMatch(
                          header -> SourceTree.stemOf(header).equals(SourceTree.stemOf(other))));
      if (isLinked) {
        command.add(other);
        followIncludes(other, headers, includeFolders);
      }
    }
    includeFolders.forEach(folder -> command.add("-I" + folder));
    Collections.addAll(command, library, "-o", "program");
    List<Recipe> recipes = new ArrayList<>();
    recipes.add(
        recipe
            .with(Setting.BUILD, List.of(command))
            .with(Setting.COMMAND, List.of("{build}/program")));
    cmake(recipe, entry).ifPresent(recipes::add);
    return recipes;
  }

  private void followIncludes(String file, Set<String> headers, Set<String> folders) {
    for (MatchResult include : INCLUDE.matcher(repository.code(file)).results().toList()) {
      String name = include.group(1);
      String beside = InputPlaces.resolve(SourceTree.folderOf(file), name);
      Optional<String> header =
          repository.tree().all().contains(beside)
              ? Optional.of(beside)
              : repository.tree().visible().stream()
                  .filter(each -> ("/" + each).endsWith("/" + name))
                  .findFirst();
      if (header.isPresent() && !header.get().equals(beside)) {
        folders.add(
            header.get().equals(name)
                ? "."
                : header.get().substring(0, header.get().length() - name.length() - 1));
      }
      if (header.isPresent() && headers.add(header.get())) {
        followIncludes(header.get(), headers, folders);
      }
    }
  }

  private Optional<Recipe> cmake(Recipe recipe, String entry) {
    Optional<String> nearest = repository.nearest(entry, "CMakeLists.txt");
    if (nearest.isEmpty()) {
      return Optional.empty();
    }
    String stem = SourceTree.stemOf(entry);
    Matcher declared =
        Pattern.compile(
                "add_executable\\s*\\(\\s*([\\w.-]+)\\s[^)]*\\b" + Pattern.quote(stem) + "\\.c")
            .matcher(repository.code(nearest.get()));
    String target =
        declared.find()
            ? declared.group(1)
            : stem.equals("main") ? SourceTree.stemOf(SourceTree.folderOf(entry)) : stem;
    boolean isProject = repository.code(nearest.get()).matches("(?is).*\\bproject\\s*\\(.*");
    return Optional.of(
        recipe
            .with(
                Setting.BUILD,
                List.of(
                    List.of(
                        "cmake",
                        "-S",
                        isProject ? SourceTree.folderOf(nearest.get()) : ".",
                        "-B",
                        "build",
                        "-DCMAKE_BUILD_TYPE=Release",
                        "-DCMAKE_RUNTIME_OUTPUT_DIRECTORY={build}/bin"),
                    List.of("cmake", "--build", "build", "--target", target)))
            .with(Setting.COMMAND, List.of("{build}/bin/" + target)));
  }

  private Stream<String> relevant(PuzzleId puzzle) {
    return Stream.concat(
        repository.sourcesOf(puzzle).stream(), repository.sharedFor(puzzle).stream());
  }
}
