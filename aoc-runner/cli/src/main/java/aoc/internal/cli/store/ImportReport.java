package aoc.internal.cli.store;

import aoc.internal.cli.report.Listing;
import aoc.internal.cli.report.Wording;
import aoc.internal.core.importing.Importer;
import aoc.internal.core.importing.Importer.Taken;
import aoc.internal.core.importing.Survey.Remark;
import java.util.List;
import java.util.stream.Stream;

/** Lists what an import took, skipped and could not place. */
final class ImportReport {
  private ImportReport() {}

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
              + (taken.answers() == 0 ? "" : ", " + Wording.count(taken.answers(), "answer")));
    }
    List<Remark> skipped =
        Stream.concat(outcome.conflicts().stream(), outcome.skipped().stream()).toList();
    skipped.forEach(remark -> listing.row("skipped", remark.file(), remark.reason()));
    outcome.unplaced().forEach(remark -> listing.row("not placed", remark.file(), remark.reason()));
    access.show(listing);
    access.terminal.note(
        Wording.count(outcome.taken().size(), "input")
            + " and "
            + Wording.count(outcome.taken().stream().mapToInt(Taken::answers).sum(), "answer")
            + (dryRun ? " would be taken, " : " taken, ")
            + skipped.size()
            + " skipped, "
            + outcome.unplaced().size()
            + " not placed.");
  }
}
