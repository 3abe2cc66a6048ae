package aoc.internal.life;

import aoc.api.BadInputException;
import aoc.internal.day17.slices.Neighbours;
import aoc.internal.day17.slices.Neighbours.Neighbour;
import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import aoc.internal.kit.Table;
import java.io.PrintWriter;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code aoc life neighbours}. */
@Command(
    name = "neighbours",
    description = "List the cosets next to a slice, and how often each counts.")
final class NeighboursCommand implements Callable<Report> {
  private static final int MAX_COORDINATE = 1_000_000_000;

  @Parameters(
      paramLabel = "POINT",
      description = "The coordinates beyond x and y: 0,1 is a slice of 4 dimensions.")
  private String point;

  @Option(
      names = "--reverse",
      description =
          "Give what an active POINT adds to each neighbour's count, instead of how many of its own neighbours lie in each coset.")
  private boolean reverse;

  @Override
  public Report call() {
    int[] coordinates = coordinates();
    List<Neighbour> neighbours = Neighbours.of(coordinates);
    List<Integer> sorted = Arrays.stream(coordinates).map(Math::abs).sorted().boxed().toList();
    String direction = reverse ? "reverse" : "forward";
    String heading =
        "The %s neighbours of (%s), in %s dimensions:"
            .formatted(direction, join(sorted), sorted.size() + 2);
    return Report.text(out -> printTable(out, heading, neighbours))
        .plain(
            out -> neighbours.forEach(near -> out.println(join(near.point()) + " " + weight(near))))
        .json(
            () ->
                Json.object()
                    .put("point", sorted)
                    .put("direction", direction)
                    .put("neighbours", neighbours.stream().map(this::json).toList()));
  }

  private void printTable(PrintWriter out, String heading, List<Neighbour> neighbours) {
    Table table = new Table();
    neighbours.forEach(near -> table.row("(" + join(near.point()) + ")", "x" + weight(near)));
    out.println(heading);
    table.print(out);
    BigInteger total =
        neighbours.stream().map(this::weight).reduce(BigInteger.ZERO, BigInteger::add);
    out.println(neighbours.size() + " cosets, of total weight " + total);
  }

  private Json json(Neighbour near) {
    return Json.object().put("point", near.point()).put("weight", weight(near).toString());
  }

  private BigInteger weight(Neighbour neighbour) {
    return reverse ? neighbour.reverse() : neighbour.forward();
  }

  private int[] coordinates() {
    String[] items = point.strip().replaceAll("^[(<\\[]|[)>\\]]$", "").split(",", -1);
    int[] coordinates = new int[items.length];
    for (int i = 0; i < items.length; i++) {
      String item = items[i].strip();
      if (!item.matches("[-+]?[0-9]{1,10}") || Math.abs(Long.parseLong(item)) > MAX_COORDINATE) {
        throw new BadInputException(
            "bad point: coordinate "
                + (i + 1)
                + " is '"
                + item
                + "', not an integer within "
                + MAX_COORDINATE
                + " of 0; write a point like 0,1,3");
      }
      coordinates[i] = Integer.parseInt(item);
    }
    return coordinates;
  }

  private static String join(List<Integer> coordinates) {
    return coordinates.stream().map(String::valueOf).collect(Collectors.joining(","));
  }
}
