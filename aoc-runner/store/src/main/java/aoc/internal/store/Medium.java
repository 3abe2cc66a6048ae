package aoc.internal.store;

import aoc.api.PuzzleId;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Supplier;

/** What a store's files are kept on: a folder of the disk, or for a pack, memory alone. */
interface Medium {
  /** A file's bytes, up to one past a limit. */
  Optional<byte[]> bytes(Path file, int limit);

  void write(Path file, byte[] bytes);

  void delete(Path file);

  boolean exists(Path file);

  boolean isFolder(Path folder);

  /** The sorted names in a folder; none if the folder is missing. */
  List<String> names(Path folder);

  /** Runs an action while nobody else writes. It may be nested. */
  <T> T locked(Supplier<T> action);

  /** The puzzles that have a file under a folder. Other files are not ours, and are ignored. */
  default SortedSet<PuzzleId> puzzles(Path folder, String suffix) {
    SortedSet<PuzzleId> puzzles = new TreeSet<>();
    for (String year : names(folder)) {
      if (!year.matches("20(1[5-9]|[2-9][0-9])|2[1-9][0-9]{2}|[3-9][0-9]{3}")
          || !isFolder(folder.resolve(year))) {
        continue;
      }
      Set<String> present = new HashSet<>(names(folder.resolve(year)));
      for (int day = 1; day <= PuzzleId.daysIn(Integer.parseInt(year)); day++) {
        PuzzleId puzzle = new PuzzleId(Integer.parseInt(year), day);
        if (present.contains("" + Disk.fileOf(folder, puzzle, suffix).getFileName())) {
          puzzles.add(puzzle);
        }
      }
    }
    return puzzles;
  }
}
