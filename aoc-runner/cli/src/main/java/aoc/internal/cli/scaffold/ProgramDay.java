package aoc.internal.cli.scaffold;

import aoc.api.BadInputException;
import aoc.api.PuzzleId;
import aoc.internal.core.workspace.Manifest;
import aoc.internal.core.workspace.ManifestFile;
import aoc.internal.core.workspace.Workspace;
import aoc.internal.programs.EntryTemplate;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A new day in another language than Java, and its entry in the manifest. Both come from one
 * template: the entry's keys, a line of three dashes, and the source.
 */
final class ProgramDay {
  private final Workspace workspace;
  private final ManifestFile manifest;
  private final Language language;
  private final String source;
  private final EntryTemplate.Placement placement;

  /** Only reads, so a faulty template leaves nothing behind. The variant may be empty. */
  ProgramDay(
      Workspace workspace, Language language, PuzzleId puzzle, String variant, Templates templates)
      throws IOException {
    this.workspace = workspace;
    this.manifest = new ManifestFile(workspace.root().resolve(Workspace.MANIFEST));
    this.language = language;
    String[] halves = templates.fill(language.template() + "\n").split("(?m)^---[ \t]*\n", 2);
    EntryTemplate entry;
    try {
      if (halves.length < 2) {
        throw new BadInputException(
            "it needs the keys of a [[program]], then a line '---', then the source");
      }
      entry = new EntryTemplate(halves[0], puzzle);
      entry = variant.isEmpty() ? entry : entry.variant("_" + variant.replace('-', '_'));
    } catch (BadInputException e) {
      throw e.in(Language.fileName(language.name()));
    }
    source = halves[1].stripTrailing() + "\n";
    try {
      placement =
          entry.place(
              variant.isEmpty() ? language.name() : variant,
              Files.exists(manifest.path()) ? manifest.table() : Manifest.table(""));
    } catch (BadInputException e) {
      throw e.in(Workspace.MANIFEST);
    }
  }

  Path path() {
    return workspace.root().resolve(placement.file()).normalize();
  }

  String source() {
    return source;
  }

  /** Gives the day its entry. A workspace that has no Java goes on in its first language. */
  void register(PrintWriter out) throws IOException {
    Optional<String> usual = workspace.manifest().language();
    if (usual.isEmpty() && !workspace.hasJava()) {
      manifest.addSetting(
          "# What 'aoc new' and 'aoc start' write a day in.\nlanguage = \"%s\"\n"
              .formatted(language.name()));
      out.println("New days are in " + language.name() + ": 'language' in aoc.toml says so.");
    }
    if (placement.entry().isPresent()) {
      manifest.append(placement.entry().get());
      out.println("Added its [[program]] to aoc.toml.");
    }
  }
}
