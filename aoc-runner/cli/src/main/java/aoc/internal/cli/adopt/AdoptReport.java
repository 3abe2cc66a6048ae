package aoc.internal.cli.adopt;

import aoc.api.ExitStatus;
import aoc.api.Format;
import aoc.api.PuzzleId;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.importing.Importer;
import aoc.internal.core.workspace.Workspace;
import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import aoc.internal.kit.Table;
import aoc.internal.kit.Words;
import aoc.internal.programs.Setting;
import aoc.internal.programs.adopt.Adoption;
import aoc.internal.programs.adopt.Finding;
import aoc.internal.programs.adopt.Start;
import aoc.internal.store.Change;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What {@code aoc adopt} says: what it will run, how each day went, and what to do next. */
final class AdoptReport {
  private final Adoption adoption;
  private final Path folder;
  private final Format format;
  private final Terminal terminal;

  /** Where the words go. In the other formats, stdout is kept for the results. */
  private final PrintWriter prose;

  AdoptReport(Adoption adoption, Path folder, Format format, Terminal terminal) {
    this.adoption = adoption;
    this.folder = folder;
    this.format = format;
    this.terminal = terminal;
    this.prose = format == Format.TEXT ? terminal.out() : terminal.err();
  }

  void plan() {
    if (!adoption.adoptedBefore().isEmpty()) {
      prose.println(
          "aoc.toml has "
              + Words.count(adoption.adoptedBefore().size(), "days")
              + " already. To adopt one afresh, take it out of 'days'.");
    }
    if (!adoption.starts().isEmpty()) {
      prose.println(
          "These will be run, each several times, in a scratch copy and without your token. "
              + (adoption.hasSandbox()
                  ? "A sandbox keeps them from the network and from your files:"
                  : "This system has no sandbox, so any that could reach the network or change your files is left out:"));
      Table table = new Table();
      adoption
          .starts()
          .forEach(
              (puzzle, starts) ->
                  table.row(
                      "  " + puzzle,
                      starts.isEmpty() ? "nothing" : String.join(", ", sources(starts))));
      table.print(prose);
      adoption.tools().forEach(tools -> prose.println("  with: " + tools));
    }
    adoption
        .refused()
        .forEach((file, reason) -> prose.println("Not run: " + file + ": " + reason + "."));
    prose.print(adoption.adviceOnOtherLanguages());
    prose.flush();
  }

  private static List<String> sources(List<Start> starts) {
    return starts.stream()
        .flatMap(start -> Stream.of(start.source(), start.recipe().text(Setting.FILES)))
        .distinct()
        .toList();
  }

  ExitStatus dryRun() {
    return Report.text(out -> out.println("This is a dry run: nothing was run or written."))
        .plain(
            out ->
                adoption.starts().values().forEach(starts -> sources(starts).forEach(out::println)))
        .json(
            () ->
                Json.object()
                    .put(
                        "days",
                        adoption.starts().entrySet().stream()
                            .map(day -> json(day.getKey()).put("runs", sources(day.getValue())))
                            .toList()))
        .print(format, terminal.out());
  }

  void day(List<Finding> parts) {
    boolean alike = parts.stream().map(AdoptReport::outcome).distinct().count() == 1;
    for (Finding finding : alike ? parts.subList(0, 1) : parts) {
      prose.println(
          finding.puzzle() + (alike ? "" : " " + finding.part()) + ": " + outcome(finding));
    }
    prose.flush();
  }

  private static String outcome(Finding finding) {
    if (finding.differs()) {
      return "adopted as differing: " + finding.remark();
    }
    if (finding.isAdopted()) {
      return finding.remark().isEmpty() ? "adopted" : "adopted; " + finding.remark();
    }
    return "not adopted: "
        + finding.remark()
        + (finding.key().isEmpty() ? "" : " (key to set: " + finding.key() + ")");
  }

  ExitStatus finish(List<Finding> findings, List<Importer.Outcome> imports) {
    long adopted = findings.stream().filter(Finding::isAdopted).count();
    long differing = findings.stream().filter(Finding::differs).count();
    long imported =
        imports.stream()
            .flatMap(outcome -> outcome.taken().stream())
            .filter(taken -> taken.change() == Change.ADDED)
            .count();
    int conflicts = imports.stream().mapToInt(outcome -> outcome.conflicts().size()).sum();
    boolean hasEngines = adopted > 0 || !adoption.adoptedBefore().isEmpty();
    return Report.text(
            out -> {
              if (!findings.isEmpty()) {
                out.println(
                    "Adopted "
                        + adopted
                        + " of "
                        + Words.count(findings.size(), "parts")
                        + (differing > 0 ? ", " + differing + " of them as differing" : "")
                        + (adopted > 0
                            ? ", in " + folder.resolve(Workspace.MANIFEST).normalize()
                            : "")
                        + ".");
              }
              if (imported > 0) {
                out.println(
                    "Imported "
                        + Words.count(imported, "inputs")
                        + ". If your answers to them were accepted, 'aoc answer record' keeps those.");
              }
              if (conflicts > 0) {
                out.println(
                    "Left out "
                        + Words.count(conflicts, "files")
                        + " where the store has something else; 'aoc input import --profile NAME' keeps both.");
              }
              if (adopted < findings.size()) {
                out.println("docs/plugins.md explains how to add a day to aoc.toml by hand.");
              }
              offerShrink(findings, out);
              if (hasEngines) {
                out.println("Next, in that folder: aoc verify --engine " + Adoption.ENGINE);
              }
            })
        .plain(
            out ->
                findings.stream()
                    .filter(Finding::isAdopted)
                    .forEach(
                        each ->
                            out.println(
                                each.puzzle().year()
                                    + " "
                                    + each.puzzle().day()
                                    + " "
                                    + each.part().number())))
        .json(
            () ->
                Json.object()
                    .put("parts", findings.stream().map(AdoptReport::json).toList())
                    .put("imported", imported))
        .status(hasEngines ? ExitStatus.OK : ExitStatus.FAILED)
        .print(format, terminal.out());
  }

  private static void offerShrink(List<Finding> findings, PrintWriter out) {
    List<Finding> differing = findings.stream().filter(Finding::differs).toList();
    if (!differing.isEmpty()) {
      out.println("To find a small input on which a differing part goes wrong, in that folder:");
    }
    for (Finding each : differing) {
      out.printf(
          "  aoc shrink %s %s --part %s --engine %s%n",
          each.puzzle().year(), each.puzzle().day(), each.part().number(), Adoption.ENGINE);
    }
  }

  private static Json json(Finding finding) {
    return json(finding.puzzle())
        .put("part", finding.part().number())
        .put("adopted", finding.isAdopted())
        .put("differs", finding.differs())
        .put("remark", finding.remark())
        .put("key", finding.key());
  }

  private static Json json(PuzzleId puzzle) {
    return Json.object().put("year", puzzle.year()).put("day", puzzle.day());
  }
}
