package aoc.internal.cli.scaffold;

import aoc.api.BadInputException;
import aoc.internal.core.pack.Pack;
import aoc.internal.core.workspace.Workspace;
import aoc.internal.kit.Installation;
import aoc.internal.kit.UserFiles;
import aoc.internal.kit.Words;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The GitHub Actions workflow that checks a workspace, against its pack or else by fuzzing. */
final class Workflow {
  private static final String USUAL_PACK = "aoc.age";

  /** An address such as https://host/path or git@host:path, and not a folder of this computer. */
  private static final String REMOTE = "(?!file:)[^/\\\\]{2,}:.*";

  private final Path folder;
  private final Path workspace;
  private final Path repository;

  /** The folder is the working one, in or under a workspace. */
  Workflow(Path folder) {
    this.folder = folder;
    this.workspace =
        Workspace.find(folder)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "there is no aoc.toml here or above: go to your solutions, or start with"
                            + " 'aoc adopt .' or 'aoc new YEAR DAY'"));
    this.repository =
        Stream.iterate(workspace, Objects::nonNull, Path::getParent)
            .filter(above -> Files.exists(above.resolve(".git")))
            .findFirst()
            .orElse(workspace);
  }

  /** What is null is as for this build of aoc, or for the pack, as found in the workspace. */
  void write(@Nullable String from, @Nullable String ref, @Nullable Path packFile, PrintWriter out)
      throws IOException {
    String url = givenOrBuilt(from, "url", "--from URL, the git repository that CI gets aoc from");
    String commit = givenOrBuilt(ref, "commit", "--ref REF, the commit or tag that CI installs");
    if (url.matches("(?i)https?://[^/]*@.*")) {
      throw new BadInputException("--from holds a name or password, which would be committed");
    }
    Path pack = packFile == null ? onlyPack() : folder.resolve(packFile).normalize();
    if (!pack.startsWith(repository)) {
      throw new BadInputException(pack + " is outside the repository, so CI would not have it");
    }
    Path file = repository.resolve(".github/workflows/aoc.yml");
    Templates templates =
        new Templates(
            Map.of(
                "url", quoted(url),
                "ref", quoted(commit),
                "java", "" + Runtime.version().feature(),
                "workspace", quoted("./" + between(repository, workspace)),
                "pack", quoted(between(workspace, pack))));
    if (!templates.create(file, "workflow.yml")) {
      throw new BadInputException(shown(file) + " already exists, and was left as it is");
    }
    out.println(
        "Wrote " + shown(file) + ", which installs aoc from " + url + " at " + commit + ".");
    if (!url.matches(REMOTE)) {
      out.println("GitHub cannot reach that folder: put a public address in the file's AOC_URL.");
    }
    out.println("Next, set the repository's secret AOC_KEY to what 'aoc key' prints, and push:");
    if (!Files.exists(pack)) {
      out.println("  aoc pack " + shown(pack));
    }
    out.println("  aoc key | gh secret set AOC_KEY");
    out.println(
        "  git add "
            + shown(file)
            + " "
            + shown(pack)
            + " "
            + shown(workspace.resolve(Workspace.MANIFEST)));
    out.println("Without the secret, as in a fork's pull request, it runs 'aoc fuzz' instead.");
  }

  private static String givenOrBuilt(@Nullable String given, String fact, String option)
      throws IOException {
    return (given == null ? Installation.source(fact) : Optional.of(given))
        .orElseThrow(
            () ->
                new BadInputException(
                    "this aoc was built where git did not know its " + fact + ": give " + option));
  }

  private Path onlyPack() throws IOException {
    try (Stream<Path> files = Files.list(workspace)) {
      List<Path> packs = files.filter(Files::isRegularFile).filter(Workflow::isPack).toList();
      if (packs.size() > 1) {
        throw new BadInputException("the workspace has several packs: name one with --pack FILE");
      }
      return packs.isEmpty() ? workspace.resolve(USUAL_PACK) : packs.get(0);
    }
  }

  private static boolean isPack(Path file) {
    return Pack.FILE.opens(UserFiles.bytes(file.toString(), InputStream.nullInputStream()));
  }

  /** A YAML string. GitHub would run what stands in double braces, whatever the quotes. */
  private static String quoted(String text) {
    if (text.isBlank() || text.contains("{{") || text.chars().anyMatch(Character::isISOControl)) {
      throw new BadInputException("'" + text + "' cannot stand in a workflow");
    }
    return "'" + text.replace("'", "''") + "'";
  }

  private static String between(Path from, Path to) {
    return from.relativize(to).toString().replace(File.separatorChar, '/');
  }

  private String shown(Path file) {
    return Words.forShell(folder.relativize(file).toString());
  }
}
