package aoc.internal.programs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import aoc.api.BadInputException;
import aoc.internal.kit.TextFile;
import aoc.internal.store.FileTrees;
import aoc.internal.store.Hashes;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A folder's files, as paths from its root with "/" between names. Those that a program may see are
 * its sources, build files, settings and examples. Inputs, stored answers and tokens are none of
 * these, so they are never copied.
 */
public final class SourceTree {
  private static final Set<String> SKIPPED_FOLDERS =
      Set.of("target", "build", "out", "node_modules", "venv", "__pycache__", "CMakeFiles");
  private static final Pattern SOURCE =
      Pattern.compile(
          ".*\\.(java|kts?|scala|groovy|clj|py|[mc]?[jt]s|[ch](c|h|pp|xx)?|[it]pp|inl|inc|rs|go|rb|hs|ml|cs|fs|exs?|jl|lua|pl|php|swift|zig|nim|dart|awk|cmake|gradle|jar)"
              + "|(.*/)?(CMakeLists\\.txt|[Mm]akefile|package(-lock)?\\.json|pom\\.xml|Cargo\\.(toml|lock)|go\\.(mod|sum|work))");
  private static final Pattern SETTINGS =
      Pattern.compile(".*\\.(json|xml|properties|toml|ya?ml|ini|cfg|conf|sh)");
  private static final Pattern STORED =
      Pattern.compile("(?i)answer|solution|result|expected|output|input|cache|aoc\\.toml");
  private static final Pattern EXAMPLE =
      Pattern.compile(
          "(?i)example|sample|(?<![a-z]{2})test|small|demo|(?<![a-z])ex(?![a-z])|(?-i:Test)");

  /** In bytes. Published examples are smaller, and most inputs larger. */
  private static final int LARGEST_EXAMPLE = 4096;

  /** In bytes. A larger file is no source and no setting, and is never read into memory. */
  private static final int LARGEST_TEXT = 16 << 20;

  private static final int MOST_FILES = 50_000;
  private static final Pattern COMMENT =
      Pattern.compile("(?m)^[ \\t]*(//|#(?!include|define|\\[)|/?\\*(?![\\w(])).*$");

  private final Path root;
  private final Map<String, BasicFileAttributes> files = new TreeMap<>();
  private final Map<String, String> texts = new HashMap<>();
  private final Map<String, String> words = new HashMap<>();
  private final Map<String, String> codes = new HashMap<>();
  private @Nullable List<String> visible;
  private @Nullable AbsolutePaths absolutePaths;
  private boolean walked;

  /** The folder is read once, on first use. */
  public SourceTree(Path root) {
    this.root = root.toAbsolutePath().normalize();
  }

  public Path root() {
    return root;
  }

  public Set<String> all() {
    if (!walked) {
      FileTrees.list(root, SourceTree::isSkipped, MOST_FILES)
          .forEach(
              (file, attributes) ->
                  files.put(
                      root.relativize(file).toString().replace(File.separatorChar, '/'),
                      attributes));
      walked = true;
    }
    return files.keySet();
  }

  /** The files that a program may see. */
  public List<String> visible() {
    if (visible == null) {
      visible = all().stream().filter(this::isVisible).toList();
    }
    return visible;
  }

  /**
   * A file's bytes, one to a character, which serves for any encoding; empty if it is unreadable or
   * huge.
   */
  public String text(String file) {
    return texts.computeIfAbsent(
        file,
        name -> {
          try {
            Path path = root.resolve(name);
            return Files.size(path) > LARGEST_TEXT ? "" : Files.readString(path, ISO_8859_1);
          } catch (IOException e) {
            return "";
          }
        });
  }

  /** A file's text in its own encoding, without a byte-order mark. */
  public String words(String file) {
    return words.computeIfAbsent(file, name -> TextFile.toScan(text(name).getBytes(ISO_8859_1)));
  }

  /** A source without its comment lines. */
  public String code(String file) {
    return codes.computeIfAbsent(file, name -> COMMENT.matcher(words(name)).replaceAll(""));
  }

  /** The text with another folder in place of this one, wherever an absolute path leads here. */
  public String redirected(String text, String folder) {
    if (absolutePaths == null) {
      absolutePaths = new AbsolutePaths(this);
    }
    return absolutePaths.redirected(text, folder);
  }

  /** The nearest file of one of these names, in the folder of a file or above it. */
  public Optional<String> nearest(String file, String... names) {
    for (String folder = folderOf(file); ; folder = folderOf(folder)) {
      for (String name : names) {
        String path = folder.equals(".") ? name : folder + "/" + name;
        if (all().contains(path)) {
          return Optional.of(path);
        }
      }
      if (folder.equals(".")) {
        return Optional.empty();
      }
    }
  }

  /** "a/c" for "a/b" and "../c". */
  public static String resolve(String folder, String path) {
    return Path.of(folder, path).normalize().toString().replace(File.separatorChar, '/');
  }

  public static boolean isSource(String file) {
    return SOURCE.matcher(file).matches();
  }

  public static boolean isNamedAsExample(String file) {
    return EXAMPLE.matcher(file).find();
  }

  /** "a/b" for "a/b/c", and "." for "c". */
  public static String folderOf(String file) {
    return file.contains("/") ? file.substring(0, file.lastIndexOf('/')) : ".";
  }

  /** "c" for "a/b/c.txt". */
  public static String stemOf(String file) {
    return file.substring(file.lastIndexOf('/') + 1).replaceFirst("\\.[^.]*$", "");
  }

  /** The visible files, and those that a recipe keeps or its command names. */
  List<String> filesFor(Recipe recipe) {
    Set<String> chosen = new TreeSet<>(visible());
    List<String> asked = new ArrayList<>(recipe.words(Setting.KEEP));
    asked.add(recipe.text(Setting.FILES));
    for (String path : asked) {
      String folder = path.endsWith("/") ? path : path + "/";
      files.keySet().stream()
          .filter(file -> file.equals(path) || file.startsWith(folder))
          .forEach(chosen::add);
    }
    recipe.words(Setting.COMMAND).stream()
        .map(word -> word.replaceFirst("^\\./", ""))
        .filter(files::containsKey)
        .forEach(chosen::add);
    return List.copyOf(chosen);
  }

  /** A short text that changes whenever one of the files does. */
  String stamp(List<String> some) {
    return Hashes.of(
        some.stream()
            .map(
                file ->
                    file
                        + " "
                        + size(file)
                        + " "
                        + requireNonNull(files.get(file)).lastModifiedTime())
            .collect(joining("\n")));
  }

  /** Writes texts to their paths below a folder, without tokens and after a change. */
  static void write(Map<String, String> texts, Path toRoot, UnaryOperator<String> change)
      throws IOException {
    for (Map.Entry<String, String> text : texts.entrySet()) {
      Path file = toRoot.resolve(text.getKey());
      Files.createDirectories(file.getParent());
      Files.writeString(file, change.apply(Secrets.blankedOut(text.getValue())));
    }
  }

  /**
   * Copies a file, likewise. It keeps its encoding, and one that is binary or huge all its bytes.
   */
  void copy(String file, Path toRoot, UnaryOperator<String> change) throws IOException {
    Path copy = toRoot.resolve(file);
    Files.createDirectories(copy.getParent());
    if (text(file).isEmpty() && Files.isReadable(root.resolve(file))) {
      Files.copy(root.resolve(file), copy);
    } else {
      Files.write(copy, changed(text(file), text -> change.apply(Secrets.blankedOut(text))));
    }
    if (Files.isExecutable(root.resolve(file))) {
      copy.toFile().setExecutable(true);
    }
  }

  private static byte[] changed(String raw, UnaryOperator<String> change) {
    try {
      TextFile file = TextFile.of(raw.getBytes(ISO_8859_1));
      return file.saving(change.apply(file.text()));
    } catch (BadInputException otherEncodingOrBinary) {
      return (raw.indexOf('\0') >= 0 ? raw : change.apply(raw)).getBytes(ISO_8859_1);
    }
  }

  private long size(String file) {
    return requireNonNull(files.get(file)).size();
  }

  private boolean isVisible(String file) {
    if (size(file) > LARGEST_TEXT && !file.endsWith(".jar")) {
      return false;
    }
    if (isSource(file)) {
      return true;
    }
    String name = file.substring(file.lastIndexOf('/') + 1);
    if (SETTINGS.matcher(file).matches()) {
      return !(STORED.matcher(name).find()
          || file.matches("(?i)(.*/)?(answer|result|output|input|cache)s?/.*")
          || Secrets.areMentionedIn(name + words(file))
          || (name.endsWith(".sh") && Hazards.usesNetwork(words(file))));
    }
    // Among tests may lie real inputs and answers too.
    return isNamedAsExample(
            STORED.matcher(name).find() ? file.replaceAll("(^|/)tests?/", "/") : file)
        && size(file) <= LARGEST_EXAMPLE
        && !Secrets.areMentionedIn(name);
  }

  private static boolean isSkipped(Path folder) {
    String name = "" + folder.getFileName();
    return name.startsWith("cmake-build")
        || SKIPPED_FOLDERS.contains(name)
        || Files.exists(folder.resolve("pyvenv.cfg"));
  }
}
