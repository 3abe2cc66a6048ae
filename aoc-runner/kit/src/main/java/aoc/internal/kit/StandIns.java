package aoc.internal.kit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import aoc.api.BadInputException;
import aoc.api.Input;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Recognises a stand-in: a file that lies where an input should be, and is something else. People
 * keep inputs out of public repositories by encrypting or linking them, and downloads fail.
 */
public final class StandIns {
  private static final int OPENING = 300;
  private static final Optional<String> EMPTY = Optional.of("the file is empty");

  private StandIns() {}

  /** Whether the file is text, and nothing but white space. */
  public static boolean isBlank(byte[] bytes) {
    return identify(bytes).equals(EMPTY);
  }

  /** What the file is instead of an input, and what to do; empty if it may be an input. */
  public static Optional<String> identify(byte[] bytes) {
    try {
      return identifyBinary(bytes).or(() -> identifyText(TextFile.decode(bytes)));
    } catch (BadInputException notText) {
      return Optional.empty();
    }
  }

  static Optional<String> identifyBinary(byte[] bytes) {
    // Binary formats are known by their first bytes, which these strings spell one to a character.
    String raw = new String(bytes, 0, Math.min(bytes.length, OPENING), ISO_8859_1);
    if (raw.startsWith("\0GITCRYPT")) {
      return is("a file that git-crypt has locked", "run 'git-crypt unlock'");
    }
    if (startsWithAny(raw, "Salted__", "age-encryption.org/")) {
      return is("an encrypted file", "decrypt it first");
    }
    if (startsWithAny(raw, "\u001f\u008b", "PK\3\4", "\u00fd7zXZ", "(\u00b5/\u00fd", "BZh91AY")) {
      return is("a compressed file", "unpack it first");
    }
    return Optional.empty();
  }

  static Optional<String> identifyText(Input input) {
    String text = input.text().stripLeading();
    String opening = text.substring(0, Math.min(text.length(), OPENING)).toLowerCase(Locale.ROOT);
    if (opening.isEmpty()) {
      return EMPTY;
    }
    if (opening.contains("please log in")) {
      return is("the site's \"please log in\" page", "log in and download it again");
    }
    if (opening.contains("before it unlocks")) {
      return is("the site's page for a locked day", "download it again");
    }
    if (startsWithAny(opening, "<!doctype", "<html", "<head>")) {
      return is("an HTML page", "save it as plain text");
    }
    if (startsWithAny(opening, "{\\rtf", "%pdf-")) {
      return is("a formatted document", "save it as plain text");
    }
    if (opening.startsWith("version https://git-lfs")) {
      return is("a Git LFS pointer", "run 'git lfs pull'");
    }
    if (opening.contains("/annex/objects/")) {
      return is("a git-annex pointer", "run 'git annex get'");
    }
    if (startsWithAny(opening, "-----begin pgp message", "-----begin age ", "$ansible_vault;")
        || text.startsWith("U2FsdGVkX1") // OpenSSL's "Salted__" in Base64.
        || opening.contains("enc[aes256_gcm,")) {
      return is("an encrypted file", "decrypt it first");
    }
    if (opening.startsWith("<<<<<<< head\n")) {
      return is("a merge conflict", "resolve it first");
    }
    return text.length() < OPENING ? OneLiners.identify(opening.strip()) : Optional.empty();
  }

  private static boolean startsWithAny(String text, String... prefixes) {
    for (String prefix : prefixes) {
      if (text.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }

  private static Optional<String> is(String what, String remedy) {
    return Optional.of("this is " + what + ", not an input; " + remedy);
  }

  /** A holder, so that the patterns are compiled only for a short file. */
  private static final class OneLiners {
    static final Pattern ERROR =
        Pattern.compile(
            "([45]\\d\\d:? )?(not found|bad request|forbidden|unauthorized|too many requests"
                + "|internal server error|bad gateway|service unavailable)");
    static final Pattern PLACEHOLDER =
        Pattern.compile(
            "\\W*((paste|put|add|insert) )?(your |the )?(puzzle )?input (goes )?here\\W*");
    static final Pattern LINK = Pattern.compile("\\.\\./[\\w./-]+\\.(txt|in)");

    static Optional<String> identify(String text) {
      if (ERROR.matcher(text).matches()) {
        return is("a web server's error message", "download it again");
      }
      if (PLACEHOLDER.matcher(text).matches()) {
        return is("a template's placeholder", "put the input in its place");
      }
      return LINK.matcher(text).matches()
          ? is("a link that was checked out as text", "use the file that it names")
          : Optional.empty();
    }
  }
}
