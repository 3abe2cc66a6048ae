package aoc.year2016;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Graphs;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * A grid of nodes that is a sliding puzzle: the data of any ordinary node fits any other, but never
 * on top of its own. A wall of huge nodes runs in from the right edge, below the top two rows, and
 * the one empty node lies somewhere under it.
 */
@AutoService(Generator.class)
public final class Day22Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    int width = choices.side(2, choices.between(30, 38));
    int height = choices.side(4, choices.between(25, 32));
    Point wall = new Point(choices.tricky(1, width - 1), choices.tricky(2, height - 2));
    Point empty =
        new Point(choices.tricky(wall.x(), width - 1), choices.tricky(wall.y() + 1, height - 1));
    List<String> lines =
        choices.each(
            Graphs.nodes(width * height),
            index -> {
              Point node = new Point(index / height, index % height);
              return node.y() == wall.y() && node.x() >= wall.x()
                  ? line(node, choices.between(501, 510), choices.between(490, 499))
                  : line(
                      node,
                      choices.between(85, 94),
                      node.equals(empty) ? 0 : choices.between(64, 73));
            });
    return "root@ebhq-gridcenter# df -h\nFilesystem              Size  Used  Avail  Use%\n"
        + String.join("\n", lines);
  }

  private static String line(Point node, int size, int used) {
    String name = "/dev/grid/node-x" + node.x() + "-y" + node.y();
    return "%-22s %4sT %4sT %5sT %4s%%".formatted(name, size, used, size - used, 100 * used / size);
  }
}
