package aoc.internal.site;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.store.Note;
import aoc.internal.store.Profile;
import java.util.Set;
import java.util.stream.Stream;

/** The answers to a part that went out, and whose reply was never read. One may have won a star. */
public record Unanswered(Profile profile, PuzzleId puzzle, Part part) {
  public Set<String> answers() {
    return note().read().orElse("").lines().collect(toSet());
  }

  void replace(Stream<String> answers) {
    String lines = answers.distinct().sorted().collect(joining("\n"));
    if (lines.isEmpty()) {
      note().delete();
    } else {
      note().write(lines);
    }
  }

  private Note note() {
    return profile.note("unanswered", puzzle, "-" + part.number() + ".txt");
  }
}
