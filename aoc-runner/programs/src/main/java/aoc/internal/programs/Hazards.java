package aoc.internal.programs;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads a program and all that it imports, for code that could reach the network or change a file
 * outside the scratch copy. It stands in where the system has no sandbox, so in doubt it objects.
 */
final class Hazards {
  private static final Pattern NETWORK =
      Pattern.compile(
          "(?m)^[ \\t]*(?=from\\s+[\\w.]+\\s+import\\b|import\\s|use\\s).*"
              + "\\b(urllib\\d?|requests|http(x|lib2?)?|aiohttp|aocd|socket|webbrowser|pycurl|selenium|mechanize|okhttp3?|ktor|jsoup)\\b"
              + "|\\b(http\\.client|(Http|Web)Client|HTTPS?Connection|HttpURLConnection|XMLHttpRequest|reqwest|ureq|aoc_client|TcpStream|UdpSocket)\\b"
              + "|\\.open(Connection|Stream)\\(|\\b(Web)?[Ss]ocket\\w*\\(|\"net(/\\w+)?\"|\\bfetch\\(|\\bURL\\(\\s*[^'\"`]"
              + "|(require\\(|import\\(|from\\s)\\s*['\"](node:)?(https?2?|net|tls|dgram|axios|node-fetch|got|undici|superagent)['\"]"
              + "|\\b(curl|wget)[ _/'\"]|['\"`]https?://(?!adventofcode\\.com/\\d+/day/\\d+['\"`])");

  private static final Pattern STARTS_A_PROGRAM =
      Pattern.compile(
          "\\b(subprocess|child_process|ProcessBuilder|os/exec|Command::new|Deno\\.(run|Command)|Bun\\.spawn\\w*)\\b"
              + "|\\b(system|popen|exec[lv]p?e?|execute_process)\\s*\\(|getRuntime\\(\\)\\s*\\.exec");

  private static final String WRITING_MODE = "['\"](?:[wax][bt+]*|r[bt]?\\+b?)['\"]";

  /** Up to the place where the call names its file, in most cases. */
  private static final Pattern CHANGES_A_FILE =
      Pattern.compile(
          "\\.open\\((?=\\s*MODE)|\\bf?open\\((?=(?:.*(?:[,(]|(?<=\\())[ \\r]*\\n){0,3}.*MODE)"
                  .replace("MODE", WRITING_MODE)
              + "|\\bfreopen\\((?=.*stdout)|\\b(?:\\w*FileHandler|shelve\\.open|sqlite3\\.connect)\\(|\\bbasicConfig\\([^()]*filename\\s*="
              + "|\\b(?:FileWriter|FileOutputStream|RandomAccessFile|Print(?:Writer|Stream)(?!\\((?:System|new)\\b))\\("
              + "|\\bFiles\\.(?:write|delete|move|copy|create|newBufferedWriter|newOutputStream)\\w*\\("
              + "|\\b(?:write|append)(?:File|TextFile)(?:Sync)?\\(|\\b(?:createWriteStream|Bun\\.write|(?:rm|unlink|rename|mkdir|copyFile)Sync)\\("
              + "|\\.(?:(?:write|append)_?(?:[tT]ext|[bB]ytes)|(?:print|buffered)Writer|unlink|mkdirs?|touch|savefig|savetxt|to_csv|save|createNewFile|deleteRecursively)\\("
              + "|\\.(?:delete)\\(\\)|\\bImageIO\\.write\\(|\\bshutil\\."
              + "|\\b(?:os|ioutil|fs)\\.(?:remove|rename|replace|makedirs|rm|WriteFile|Create|OpenFile|Remove|Rename|Mkdir)\\w*\\("
              + "|\\b(?:File::create|fs::(?:write|remove|rename|copy|create)\\w*|filesystem::(?:remove|rename|copy|create)\\w*)\\(|\\bOpenOptions\\b|\\bofstream\\b(?:\\s+\\w+)?[({]?");

  /** A whole argument that is a string which stays below the working folder. */
  private static final Pattern PATH_INSIDE =
      Pattern.compile(
          "\\s*(?:(?:Path\\.of|Paths\\.get|new File)\\()?(['\"])(?![^'\"]*\\.\\.)[\\w.][\\w ./-]*\\1\\s*[,)}]");

  private static final Pattern TWO_FILES = Pattern.compile("(?i)\\b(move|copy|rename|replace)");

  private final SourceTree tree;
  private final Imports imports;

  Hazards(SourceTree tree) {
    this.tree = tree;
    this.imports = new Imports(tree);
  }

  static boolean usesNetwork(String source) {
    return NETWORK.matcher(source).find();
  }

  /** Such as "util/web.py can reach the network (line 3: import socket)"; empty if all is well. */
  Optional<String> of(Recipe recipe) {
    return imports.of(startingPoints(recipe)).stream()
        .flatMap(file -> in(file).map(hazard -> file + " can " + hazard).stream())
        .findFirst();
  }

  private Optional<String> in(String file) {
    String code = tree.redirected(tree.code(file), ".");
    Stream<MatchResult> writes =
        CHANGES_A_FILE.matcher(code).results().filter(call -> !staysInside(call, code));
    return first(NETWORK.matcher(code).results(), "reach the network", code)
        .or(() -> first(STARTS_A_PROGRAM.matcher(code).results(), "start other programs", code))
        .or(() -> first(writes, "write outside its scratch copy", code))
        // Any library might write there, in a way that is not listed here.
        .or(
            () ->
                first(AbsolutePaths.leadingOutside(code), "reach outside its scratch copy", code));
  }

  private static Optional<String> first(Stream<MatchResult> signs, String hazard, String code) {
    return signs
        .findFirst()
        .map(
            sign -> {
              long line = 1 + code.chars().limit(sign.start()).filter(each -> each == '\n').count();
              return "%s (line %s: %s)"
                  .formatted(hazard, line, sign.group().strip().replaceAll("\\s+", " "));
            });
  }

  private static boolean staysInside(MatchResult call, String code) {
    return !call.group().startsWith(".") // The file is named before a method, and not after it.
        && !TWO_FILES.matcher(call.group()).find()
        && !code.contains("hdir(")
        && PATH_INSIDE.matcher(code).region(call.end(), code.length()).lookingAt();
  }

  /** The day's file, any that its commands name, its main class, and the programs of its crate. */
  private List<String> startingPoints(Recipe recipe) {
    String day = recipe.text(Setting.FILES);
    Set<String> words = new HashSet<>(recipe.words(Setting.COMMAND));
    recipe.buildSteps().forEach(words::addAll);
    words.add(day);
    words.add(recipe.text(Setting.DRIVER_FILE));
    String main = recipe.text(Setting.MAIN).replaceFirst(".*\\.", "").replaceFirst("Kt$", "");
    if (words.contains("cargo")) {
      Stream.of("src/main.rs", "build.rs")
          .forEach(name -> tree.nearest(day, name).ifPresent(words::add));
    }
    return tree.visible().stream()
        .filter(
            file ->
                words.contains(file)
                    || words.contains(file.replaceFirst("\\.py$", "").replace('/', '.'))
                    || (words.contains("cmake")
                        && file.matches(".*(CMakeLists\\.txt|\\.c(c|pp|xx)?)"))
                    || (SourceTree.stemOf(file).equalsIgnoreCase(main)
                        && file.matches(".*\\.(java|kt)")))
        .toList();
  }
}
