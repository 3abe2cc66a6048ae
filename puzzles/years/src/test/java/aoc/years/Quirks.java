package aoc.years;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.api.PuzzleId;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;

/**
 * Where a day rightly departs from what the shared tests expect. Each year has a resource, {@code
 * quirks/YEAR.tsv}, whose rows are a day, a kind, and a value or the reason.
 */
final class Quirks {
  private Quirks() {}

  static Optional<String> of(PuzzleId puzzle, String kind) {
    try (InputStream in = Quirks.class.getResourceAsStream("/quirks/" + puzzle.year() + ".tsv")) {
      String start = puzzle.day() + "\t" + kind + "\t";
      return (in == null ? "" : new String(in.readAllBytes(), UTF_8))
          .lines()
          .filter(row -> row.startsWith(start))
          .map(row -> row.substring(start.length()))
          .findFirst();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
