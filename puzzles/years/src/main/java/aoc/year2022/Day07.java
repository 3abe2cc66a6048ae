package aoc.year2022;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Day 7: No Space Left On Device.
 *
 * <p>Techniques: parsing, trees.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Can two directories have the same name?</i>
 *
 * <p>They can, so know a directory by its whole path, or build the tree. Replay the session with a
 * stack of the directories that you are in, and add each file's size to all of them. A file in
 * nested small directories counts once for each.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How much space is still missing?</i>
 *
 * <p>The root's size is the space in use, which tells how much more must be freed. Take the
 * smallest of the directory sizes that is at least that.
 *
 * <h2>The code</h2>
 *
 * <p>Files are kept by name, so listing a directory twice does no harm. A directory is always found
 * after its parent, so going through them backwards adds up the sizes without recursion.
 */
@AutoService(Day.class)
public final class Day07 extends Day {
  private static final long SMALL = 100_000;
  private static final long MOST_IN_USE = 70_000_000 - 30_000_000;

  private static final class Directory {
    private final @Nullable Directory parent;
    private final Map<String, Directory> children = new HashMap<>();
    private final Map<String, Long> files = new HashMap<>();
    private long size;

    Directory(@Nullable Directory parent) {
      this.parent = parent;
    }
  }

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of(
                """
        $ cd /
        $ ls
        dir maps
        39990000 disk.img
        $ cd maps
        $ ls
        dir old
        20000 north.png
        $ cd old
        $ ls
        500 south.png
        """)
            .part1(20_500 + 500)
            .part2(20_500));
  }

  @Override
  public Object part1(Input input) {
    return Arrays.stream(sizes(input)).filter(size -> size <= SMALL).sum();
  }

  @Override
  public Object part2(Input input) {
    long[] sizes = sizes(input);
    return Arrays.stream(sizes).filter(size -> sizes[0] - size <= MOST_IN_USE).min();
  }

  /** Every directory's total size, the root's first. */
  private static long[] sizes(Input input) {
    List<Directory> all = explore(input);
    for (int i = all.size() - 1; i >= 0; i--) {
      Directory directory = all.get(i);
      directory.size = directory.files.values().stream().reduce(directory.size, Math::addExact);
      if (directory.parent != null) {
        directory.parent.size = Math.addExact(directory.parent.size, directory.size);
      }
    }
    return all.stream().mapToLong(directory -> directory.size).toArray();
  }

  private static List<Directory> explore(Input input) {
    Directory current = new Directory(null);
    List<Directory> all = new ArrayList<>(List.of(current));
    List<Line> session = input.trimmed().lines();
    checkOrder(session);
    for (Line line : session) {
      if (line.text().equals("$ cd /")) {
        current = all.get(0);
      } else if (line.text().equals("$ cd ..")) {
        if (current.parent == null) {
          throw line.error("no directory contains the outermost one");
        }
        current = current.parent;
      } else if (line.startsWith("$ cd ")) {
        Line name = line.slice("$ cd ".length());
        current = current.children.get(name.text());
        if (current == null) {
          throw name.expected("a directory that ls has listed");
        }
      } else if (line.startsWith("dir ")) {
        child(current, line.slice("dir ".length()), all);
      } else if (!line.text().equals("$ ls")) {
        List<Line> file = line.fields("{} {}");
        current.files.put(file.get(1).text(), file.get(0).toLong(0, Long.MAX_VALUE));
      }
    }
    return all;
  }

  /** A session starts at the root, and only ls prints anything. */
  private static void checkOrder(List<Line> session) {
    for (int i = 0; i < session.size(); i++) {
      Line line = session.get(i);
      if (i == 0 && !line.text().equals("$ cd /")) {
        throw line.expected("\"$ cd /\"");
      }
      if (i > 0 && session.get(i - 1).startsWith("$ cd ") && !line.startsWith("$ ")) {
        throw line.expected("a command");
      }
    }
  }

  private static Directory child(Directory parent, Line name, List<Directory> all) {
    return parent.children.computeIfAbsent(
        name.text(),
        unused -> {
          Directory child = new Directory(parent);
          all.add(child);
          return child;
        });
  }
}
