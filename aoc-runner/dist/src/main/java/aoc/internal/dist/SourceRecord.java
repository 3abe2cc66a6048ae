package aoc.internal.dist;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.internal.kit.Child;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Records which repository and commit a build is from, so that 'aoc new ci' can name them. */
public final class SourceRecord {
  private SourceRecord() {}

  /** The arguments are the checkout, and the file to write. What git does not know stays empty. */
  public static void main(String[] args) throws IOException {
    Path checkout = Path.of(args[0]);
    Files.write(
        Path.of(args[1]),
        List.of(
            "url " + forAnyone(git(checkout, "config", "--get", "remote.origin.url")),
            "commit " + git(checkout, "rev-parse", "--verify", "--quiet", "HEAD")));
  }

  /** Without a name or token, and by HTTPS, as CI has no SSH key: git@host:a is https://host/a. */
  static String forAnyone(String url) {
    return url.replaceFirst("^ssh://(?:[^/]*@)?([^/:]+)(?::\\d+)?/", "https://$1/")
        .replaceFirst("^[^/:@]+@([^/:]+):/?", "https://$1/")
        .replaceFirst("^(https?://)[^/]*@", "$1");
  }

  /** The folder is named, or git would answer for a repository that merely lies around it. */
  private static String git(Path checkout, String... arguments) {
    List<String> command = new ArrayList<>(List.of("git", "--git-dir=" + checkout.resolve(".git")));
    command.addAll(List.of(arguments));
    try (Child git =
        new Child(new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD))) {
      return new String(git.process().getInputStream().readAllBytes(), UTF_8).strip();
    } catch (IOException gitIsMissing) {
      return "";
    }
  }
}
