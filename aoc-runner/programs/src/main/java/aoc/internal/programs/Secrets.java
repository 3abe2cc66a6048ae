package aoc.internal.programs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import aoc.api.BadInputException;
import aoc.internal.kit.Platform;
import aoc.internal.kit.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Keeps the site's token from a program. It may lie in a variable, in a file under the home folder,
 * in a file of the project, or in a source. This guards against accidents, and is no sandbox.
 */
public final class Secrets {
  private static final Pattern NAME =
      Pattern.compile("(?i)session|token|cookie|secret|passw|credential|api_?key");
  private static final Pattern OTHER_VARIABLE = Pattern.compile("(?i)aoc|advent|^XDG_");
  private static final Pattern TOKEN = Pattern.compile("[0-9a-f]{96,}");
  private static final Pattern NETWORK =
      Pattern.compile(
          "(?m)^\\s*(import|from)\\s[^\\n]*\\b(urllib\\d?|requests|httpx|aiohttp|http\\.client|aocd|socket|okhttp3?)\\b"
              + "|HttpClient|HttpURLConnection|\\.open(Connection|Stream)\\(|XMLHttpRequest"
              + "|(require\\(|from\\s)\\s*['\"](node:)?(https?|net|axios|node-fetch|got|aocrunner)['\"]"
              + "|\\bfetch\\(\\s*(['\"`]http|url|URL|`\\$)|\\b(curl|wget)[ _/'\"]"
              + "|['\"`]https?://adventofcode\\.com[^\\s'\"`]*/(input|answer)");

  /** Where tools live that a program may need although its home folder is empty. */
  private static final Map<String, String> TOOL_HOMES =
      Map.of(
          "PYTHONUSERBASE", ".local",
          "PYENV_ROOT", ".pyenv",
          "ASDF_DATA_DIR", ".asdf",
          "MISE_DATA_DIR", ".local/share/mise",
          "VOLTA_HOME", ".volta",
          "RUSTUP_HOME", ".rustup",
          "CARGO_HOME", ".cargo");

  private Secrets() {}

  /** Whether a source has code that could download or submit. */
  public static boolean usesNetwork(String source) {
    return NETWORK.matcher(source).find();
  }

  static boolean areMentionedIn(String text) {
    return NAME.matcher(text).find();
  }

  /** A file with x's in place of anything that looks like a token, unless it is binary. */
  static byte[] blankedOut(byte[] bytes) {
    try {
      TextFile file = TextFile.of(bytes);
      return file.saving(blankedOut(file.text()));
    } catch (BadInputException otherEncodingOrBinary) {
      String raw = new String(bytes, ISO_8859_1);
      return raw.indexOf('\0') >= 0 ? bytes : blankedOut(raw).getBytes(ISO_8859_1);
    }
  }

  private static String blankedOut(String text) {
    return TOKEN
        .matcher(text)
        .replaceAll(hex -> looksRandom(hex.group()) ? "x".repeat(hex.group().length()) : "$0");
  }

  private static boolean looksRandom(String hex) {
    return hex.chars().anyMatch(Character::isLetter) && hex.chars().anyMatch(Character::isDigit);
  }

  static void removeFrom(Map<String, String> environment) {
    environment
        .entrySet()
        .removeIf(
            variable ->
                areMentionedIn(variable.getKey())
                    || TOKEN.matcher(variable.getValue()).find()
                    || OTHER_VARIABLE.matcher(variable.getKey()).find());
  }

  static void moveHome(Map<String, String> environment, Path emptyHome) {
    Path home = Platform.home(environment);
    TOOL_HOMES.forEach(
        (variable, folder) -> {
          if (Files.isDirectory(home.resolve(folder))) {
            environment.putIfAbsent(variable, home.resolve(folder).toString());
          }
        });
    environment.put("HOME", emptyHome.toString());
    environment.replace("USERPROFILE", emptyHome.toString());
  }
}
