package aoc.internal.cli.store;

import aoc.api.BadInputException;
import aoc.internal.cli.report.Listing;
import aoc.internal.core.importing.Importer;
import aoc.internal.core.importing.Importer.Conflict;
import aoc.internal.core.importing.Importer.Taken;
import aoc.internal.core.importing.Survey.Remark;
import aoc.internal.kit.Words;
import java.util.List;
import java.util.stream.Stream;

/** Lists what an import took, skipped and could not place. */
final class ImportReport {
  private ImportReport() {}

  static void requireNoConflict(Importer.Outcome outcome) {
    if (!outcome.conflicts().isEmpty()) {
      throw new BadInputException(
          "the store holds something different for "
              + Words.count(outcome.conflicts().size(), "files")
              + "; use --force to replace it (the old one is kept), or another --profile");
    }
  }

  static void print(Importer.Outcome outcome, boolean dryRun, StoreAccess access) {
    Listing listing = new Listing("files", "outcome", "file", "detail");
    for (Taken taken : outcome.taken()) {
      String verb =
          switch (taken.change()) {
            case ADDED -> dryRun ? "would take" : "took";
            case UNCHANGED -> "already had";
            case REPLACED -> dryRun ? "would replace" : "replaced";
          };
      listing.row(
          verb,
          taken.file(),
          taken.puzzle()
              + ", profile "
              + taken.profile()
              + (taken.answers() == 0 ? "" : ", " + Words.count(taken.answers(), "answers")));
    }
    List<Remark> skipped =
        Stream.concat(
                outcome.conflicts().stream().map(Conflict::remark), outcome.skipped().stream())
            .toList();
    skipped.forEach(remark -> listing.row("skipped", remark.file(), remark.reason()));
    outcome.unplaced().forEach(remark -> listing.row("not placed", remark.file(), remark.reason()));
    access.show(listing);
    access.terminal.note(
        Words.count(outcome.taken().size(), "inputs")
            + " and "
            + Words.count(outcome.taken().stream().mapToInt(Taken::answers).sum(), "answers")
            + (dryRun ? " would be taken, " : " taken, ")
            + skipped.size()
            + " skipped, "
            + outcome.unplaced().size()
            + " not placed.");
  }
}
