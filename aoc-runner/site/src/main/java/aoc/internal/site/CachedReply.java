package aoc.internal.site;

import aoc.internal.store.Note;
import aoc.internal.store.StoreException;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Optional;

/** A reply kept in the store, under a first line that says when it was fetched. */
record CachedReply(Instant fetched, String body) {
  /** The site asks that a leaderboard be fetched no more often; unfinished puzzles follow suit. */
  private static final Duration FRESH_FOR = Duration.ofMinutes(15);

  /** Empty if the note is absent or damaged, since it can be fetched again. */
  static Optional<CachedReply> read(Note note) {
    try {
      return note.read()
          .map(text -> text.split("\n", 2))
          .filter(lines -> lines.length == 2)
          .map(lines -> new CachedReply(Instant.parse(lines[0]), lines[1]));
    } catch (DateTimeParseException | StoreException e) {
      return Optional.empty();
    }
  }

  void write(Note note) {
    note.write(fetched + "\n" + body.replace("\0", ""));
  }

  Instant expiry() {
    return fetched.plus(FRESH_FOR);
  }

  boolean isFresh(Instant now) {
    return Duration.between(fetched, now).abs().compareTo(FRESH_FOR) < 0;
  }
}
