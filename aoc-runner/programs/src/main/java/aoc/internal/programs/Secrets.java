package aoc.internal.programs;

import aoc.internal.kit.Platform;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Keeps the site's token from a program. It may lie in a variable, in a file under the home folder,
 * in a file of the project, or in a source. This guards against accidents; {@link Guard} does more.
 */
public final class Secrets {
  private static final Pattern NAME =
      Pattern.compile("(?i)session|token|cookie|secret|passw|credential|api_?key");
  private static final Pattern OTHER_VARIABLE = Pattern.compile("(?i)aoc|advent|^XDG_");
  private static final Pattern TOKEN = Pattern.compile("[0-9a-f]{96,}");

  /** Where tools live that a program may need although its home folder is empty. */
  private static final Map<String, String> TOOL_HOMES =
      Map.of(
          "PYTHONUSERBASE",
          ".local",
          "PYENV_ROOT",
          ".pyenv",
          "ASDF_DATA_DIR",
          ".asdf",
          "MISE_DATA_DIR",
          ".local/share/mise",
          "VOLTA_HOME",
          ".volta",
          "RUSTUP_HOME",
          ".rustup",
          "DENO_DIR",
          ".cache/deno",
          "CARGO_HOME",
          ".cargo");

  private Secrets() {}

  static boolean areMentionedIn(String text) {
    return NAME.matcher(text).find();
  }

  /** The text with x's in place of anything that looks like a token. */
  static String blankedOut(String text) {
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
