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
    placement = place(entry, variant.isEmpty() ? language.name() : variant);
  }

  private EntryTemplate.Placement place(EntryTemplate entry, String name) throws IOException {
    if (!Files.exists(manifest.path())) {
      return entry.place(name, Manifest.table(""));
    }
    workspace.manifest(); // Throws if the file is in no state to be added to.
    try {
      return entry.place(name, manifest.table());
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
    if (workspace.manifest().language().isEmpty()) {
      String setting = "language = \"" + language.name() + "\"";
      if (workspace.hasJava()) {
        out.println("Later days stay in Java, unless aoc.toml starts with: " + setting);
      } else {
        manifest.addSetting("# What 'aoc new' and 'aoc start' write a day in.\n" + setting + "\n");
        out.println("Later days follow it, since aoc.toml now says: " + setting);
      }
    }
    if (placement.entry().isPresent()) {
      manifest.append(placement.entry().get());
      out.println("Added a [[program]] to aoc.toml.");
    }
  }
}
