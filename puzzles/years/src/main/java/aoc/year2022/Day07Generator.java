package aoc.year2022;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * A terminal session that walks a tree of folders depth first, lists each folder once, and stops in
 * the last one without climbing back. No folder is empty, and names recur in different folders.
 *
 * <p>The last folder is mostly small enough to count in part 1. The disk is always too full for the
 * update: where the files fall short, one more in the root makes up the rest. Some folders are just
 * at the limit of part 1, or free just enough for part 2.
 */
@AutoService(Generator.class)
public final class Day07Generator implements Generator {
  private static final int SMALL = 100_000;
  private static final int DISK = 70_000_000;
  private static final int MOST_IN_USE = 40_000_000;
  private static final int REAL_FOLDERS = 190;
  private static final int DEEPEST = 14;

  /** What a folder holds, by name. */
  private record Folder(Map<String, Folder> folders, Map<String, Long> files) {
    Folder() {
      this(new TreeMap<>(), new TreeMap<>());
    }

    long size() {
      return folders.values().stream().mapToLong(Folder::size).sum()
          + files.values().stream().mapToLong(Long::longValue).sum();
    }

    String session() {
      Map<String, String> listing = new TreeMap<>();
      folders.keySet().forEach(name -> listing.put(name, "dir " + name));
      files.forEach((name, size) -> listing.put(name, size + " " + name));
      StringBuilder session = new StringBuilder("$ ls\n" + String.join("\n", listing.values()));
      folders.forEach(
          (name, folder) ->
              session.append("\n$ cd " + name + "\n" + folder.session() + "\n$ cd .."));
      return session.toString();
    }
  }

  private final Folder root = new Folder();

  /** The folders from the root to the newest one. */
  private final List<Folder> path = new ArrayList<>(List.of(root));

  private List<String> commonNames = List.of();

  @Override
  public String generate(Choices choices) {
    commonNames = choices.list(8, () -> Names.label(choices, Names.CONSONANTS, 3, 8));
    int count = choices.count(1, REAL_FOLDERS);
    // More folders than in a real input must share the same disk.
    long largest = 320_000L * REAL_FOLDERS / Math.max(REAL_FOLDERS, count);
    double atLimit = choices.rate(0.01) * REAL_FOLDERS / Math.max(REAL_FOLDERS, count);
    Supplier<Long> size =
        () ->
            choices.chance(atLimit) ? SMALL + choices.between(0L, 1L) : choices.between(1, largest);
    List<Folder> folders = choices.list(count, () -> addFolder(choices, size));
    for (Folder folder : folders) {
      if (folder.size() == 0) {
        addFile(choices, folder, size.get());
      }
    }
    if (!choices.chance(0.2)) {
      Folder last = lastIn(root);
      last.files().replaceAll((name, old) -> choices.between(1L, SMALL / last.files().size()));
    }
    fillDisk(choices, folders);
    String session = "$ cd /\n" + root.session();
    return session.replaceFirst("(\n\\$ cd \\.\\.)+$", "");
  }

  private Folder addFolder(Choices choices, Supplier<Long> size) {
    while (path.size() > DEEPEST || (path.size() > 1 && choices.chance(0.54))) {
      path.remove(path.size() - 1);
    }
    Folder parent = path.get(path.size() - 1);
    Folder folder = new Folder();
    parent.folders().put(freeName(choices, parent, ""), folder);
    path.add(folder);
    choices.list(
        choices.between(0, choices.chance(0.18) ? 5 : 2),
        () -> addFile(choices, folder, size.get()));
    return folder;
  }

  private void fillDisk(Choices choices, List<Folder> folders) {
    long excess = root.size() - MOST_IN_USE;
    if (choices.chance(0.3)) {
      // Then deleting this folder frees exactly what is needed.
      folders.stream()
          .mapToLong(Folder::size)
          .filter(size -> size > excess)
          .min()
          .ifPresent(size -> addFile(choices, root, size - excess));
    } else if (excess <= 0) {
      addFile(choices, root, choices.between(1, SMALL) - excess);
    }
    choices.assume(root.size() <= DISK);
  }

  private String addFile(Choices choices, Folder folder, long size) {
    String extension =
        choices.chance(0.6) ? "." + Names.label(choices, Names.CONSONANTS, 3, 3) : "";
    String name = freeName(choices, folder, extension);
    folder.files().put(name, size);
    return name;
  }

  private String freeName(Choices choices, Folder folder, String extension) {
    String name =
        choices.chance(0.3)
            ? choices.pick(commonNames)
            : Names.label(choices, Names.CONSONANTS, 3, 8);
    while (folder.folders().containsKey(name + extension)
        || folder.files().containsKey(name + extension)) {
      name =
          name.length() < 8
              ? name + choices.pick(Names.CONSONANTS)
              : Names.label(choices, Names.CONSONANTS, 3, 3);
    }
    return name + extension;
  }

  private static Folder lastIn(Folder folder) {
    return folder.folders().values().stream()
        .reduce((earlier, later) -> later)
        .map(Day07Generator::lastIn)
        .orElse(folder);
  }
}
