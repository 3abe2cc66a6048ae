package aoc.internal.programs;

import static java.util.Objects.requireNonNull;

import aoc.internal.core.catalog.ProgramException;
import aoc.internal.store.FileTrees;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A temporary copy of a source tree, for programs to run in. It is made once. Before each run,
 * whatever the last one added or changed is undone, which is much quicker than copying again.
 *
 * <p>A <em>place</em> is where a program expects its input: {@link #STDIN}, a path from the root of
 * the copy, a path from {@code ~/}, or a name after {@link #CLASSPATH}.
 */
public final class Scratch {
  public static final String STDIN = "stdin";
  public static final String CLASSPATH = "classpath:";

  /** The folder, in one that a program may write to, for its temporary files. */
  static final String TEMPORARY = ".tmp";

  private static final FileTime NEVER_READ = FileTime.fromMillis(0);
  private static final String HOME = "~/";
  private static final String PREFIX = "aoc-scratch-";

  /** The copy lies this deep, so that a path such as ../../input.txt stays in our folder. */
  private static final String DEPTH = "1/2/3";

  private final SourceTree tree;
  private final Path top;
  private final Path root;
  private final UnaryOperator<String> redirect;
  private final Map<Path, FileTime> copied = new HashMap<>();

  Scratch(SourceTree tree, Guard guard) throws IOException {
    this.tree = tree;
    top = Files.createTempDirectory(PREFIX + ProcessHandle.current().pid() + "-").toRealPath();
    root = top.resolve(DEPTH).resolve("" + tree.root().getFileName());
    redirect = guard.redirectingTo(root.toString());
    Runtime.getRuntime().addShutdownHook(new Thread(() -> discard(top)));
    Janitor.watch(top);
    discardOrphans(requireNonNull(top.getParent()));
  }

  /** Whether a place is one that a scratch copy can hold. */
  public static boolean isPlace(String place) {
    try {
      Path path =
          Path.of(place.replaceFirst("^(" + CLASSPATH + "/?|" + HOME + ")", "")).normalize();
      boolean mayClimb = !place.startsWith(CLASSPATH) && !place.startsWith(HOME);
      return path.getRoot() == null
          && !path.toString().isEmpty()
          && !path.endsWith("..")
          && !path.startsWith(mayClimb ? "../../../../.." : "..");
    } catch (InvalidPathException e) {
      return false;
    }
  }

  Path top() {
    return top;
  }

  Path root() {
    return root;
  }

  Path home() {
    return top.resolve("home");
  }

  Path resources() {
    return top.resolve("resources");
  }

  /** Where a build in this copy puts what it makes. It alone is kept from one run to the next. */
  Path products() {
    return top.resolve("products");
  }

  /** Writes files that are not the user's, by their paths from the root. */
  void add(Map<String, String> files) throws IOException {
    SourceTree.write(files, root, redirect);
  }

  /** Writes an input to each of these places. */
  void put(String input, List<String> places) throws IOException {
    for (String place : places) {
      Path file = fileAt(place);
      Files.createDirectories(file.getParent());
      Files.setAttribute(Files.writeString(file, input), "lastAccessTime", NEVER_READ);
    }
  }

  /** Those that were read since {@link #put}; all, on a file system that takes no note of that. */
  List<String> placesRead(List<String> places) throws IOException {
    Path control = Files.writeString(top.resolve("control"), "text");
    Files.readString(Files.setAttribute(control, "lastAccessTime", NEVER_READ));
    return wasRead(control)
        ? places.stream().filter(place -> wasRead(fileAt(place))).toList()
        : places;
  }

  private static boolean wasRead(Path file) {
    try {
      return !Files.getAttribute(file, "lastAccessTime").equals(NEVER_READ);
    } catch (IOException deleted) {
      return true;
    }
  }

  Path fileAt(String place) {
    if (!isPlace(place)) {
      throw new ProgramException("the input cannot go to " + place + ", outside the scratch copy");
    }
    if (place.startsWith(CLASSPATH)) {
      return resources().resolve(place.replaceFirst(CLASSPATH + "/?", ""));
    }
    if (place.startsWith(HOME)) {
      return home().resolve(place.substring(HOME.length()));
    }
    return place.equals(STDIN) ? top.resolve(STDIN) : root.resolve(place).normalize();
  }

  /** A line of output with this copy's absolute paths turned into places. */
  String withPlaces(String line, String rootMark) {
    if (!line.contains(top.toString())) {
      return line;
    }
    String text = line.replace(home() + File.separator, HOME);
    String up = "";
    for (Path folder = root;
        folder != null && folder.startsWith(top);
        folder = folder.getParent()) {
      text = text.replace(folder + File.separator, rootMark + up);
      up += "../";
    }
    return text;
  }

  /** Leaves the copy holding these files, as the tree has them, and nothing else. */
  void reset(List<String> files) throws IOException {
    Map<Path, String> missing = new HashMap<>();
    files.forEach(file -> missing.put(root.resolve(file), file));
    Files.walkFileTree(
        top,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return folder.equals(products())
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes)
              throws IOException {
            if (!attributes.lastModifiedTime().equals(copied.get(file))
                || missing.remove(file) == null) {
              Files.delete(file);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult postVisitDirectory(Path folder, @Nullable IOException e) {
            if (!folder.equals(top)) {
              folder.toFile().delete(); // Which does nothing unless it is empty.
            }
            return FileVisitResult.CONTINUE;
          }
        });
    for (Map.Entry<Path, String> file : missing.entrySet()) {
      tree.copy(file.getValue(), root, redirect);
      // An old date, so that a change shows however coarse the file system's clock is.
      Files.setLastModifiedTime(file.getKey(), FileTime.from(Instant.now().minusSeconds(60)));
      copied.put(file.getKey(), Files.getLastModifiedTime(file.getKey()));
    }
    for (Path folder : List.of(home(), resources(), products(), top.resolve(TEMPORARY))) {
      Files.createDirectories(folder);
    }
  }

  /** A process that was killed leaves its copy behind. */
  private static void discardOrphans(Path temporary) throws IOException {
    try (DirectoryStream<Path> others = Files.newDirectoryStream(temporary, PREFIX + "*")) {
      for (Path other : others) {
        Matcher name =
            Pattern.compile(PREFIX + "(\\d{1,10})-\\d+").matcher("" + other.getFileName());
        if (name.matches() && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
          discard(other);
        }
      }
    }
  }

  private static void discard(Path folder) {
    try {
      FileTrees.delete(folder);
    } catch (IOException | UncheckedIOException e) {
      // It is another user's, or another process got there first.
    }
  }
}
