package aoc.year2021;

import static java.util.stream.Collectors.joining;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Scanners near the middles of cubic cells, each cell sharing a face with an earlier one. Three
 * beacons lie near each corner, so two scanners across a face share exactly twelve. One or two more
 * lie near each middle, seen by that scanner alone. No scanner sees two pairs of beacons that are
 * equally far apart, so reports fit together in only one way.
 */
@AutoService(Generator.class)
public final class Day19Generator implements Generator {
  /**
   * Half of a cell's side. With the spreads, it puts a cell's own beacons in range, and no others.
   */
  private static final int HALF = 600;

  private static final int MIDDLE_SPREAD = 90;
  private static final int CORNER_SPREAD = 220;
  private static final int BEACONS_PER_CORNER = 3;

  private record Place(int x, int y, int z) {
    Place plus(Place other, int times) {
      return new Place(x + other.x * times, y + other.y * times, z + other.z * times);
    }

    int squaredDistance(Place other) {
      Place gap = plus(other, -1);
      return gap.x * gap.x + gap.y * gap.y + gap.z * gap.z;
    }

    /** Tips the z axis into one of six directions, after some quarter turns around it. */
    Place turned(int spins, int tip) {
      if (spins > 0) {
        return new Place(-y, x, z).turned(spins - 1, tip);
      }
      if (tip >= 3) {
        return new Place(x, -y, -z).turned(0, tip - 3);
      }
      return tip == 0 ? this : new Place(y, z, x).turned(0, tip - 1);
    }
  }

  /** The beacons of a cell, and the squared distances between them. */
  private record View(List<Place> beacons, Set<Integer> distances) {
    boolean admits(Place beacon) {
      Set<Integer> added = new HashSet<>();
      return beacons.stream()
          .map(beacon::squaredDistance)
          .allMatch(
              distance -> distance > 0 && !distances.contains(distance) && added.add(distance));
    }

    void add(Place beacon) {
      beacons.forEach(other -> distances.add(beacon.squaredDistance(other)));
      beacons.add(beacon);
    }
  }

  private static final List<Place> FACES =
      IntStream.range(0, 6).mapToObj(tip -> new Place(0, 0, 1).turned(0, tip)).toList();
  private static final List<Place> CORNERS =
      IntStream.range(0, 8).mapToObj(i -> new Place(1, 1, 1).turned(i % 4, i / 4 * 3)).toList();

  /** The middles of the cells that have a scanner. */
  private final List<Place> cells = new ArrayList<>();

  private final Set<Place> filledCorners = new HashSet<>();
  private final Map<Place, View> views = new HashMap<>();

  @Override
  public String generate(Choices choices) {
    List<String> reports =
        choices.list(
            choices.count(2, choices.between(26, 38)), () -> report(choices, newCell(choices)));
    return IntStream.range(0, reports.size())
        .mapToObj(
            i ->
                "--- scanner %s ---\n%s"
                    .formatted(i, reports.remove(choices.between(0, reports.size() - 1))))
        .collect(joining("\n\n"));
  }

  private Place newCell(Choices choices) {
    Place cell =
        cells.isEmpty()
            ? new Place(0, 0, 0)
            : choices.until(() -> neighbour(choices), next -> !cells.contains(next));
    cells.add(cell);
    for (Place way : CORNERS) {
      Place corner = cell.plus(way, HALF);
      if (filledCorners.add(corner)) {
        List<View> around = CORNERS.stream().map(out -> view(corner.plus(out, HALF))).toList();
        choices.list(BEACONS_PER_CORNER, () -> addBeacon(choices, corner, CORNER_SPREAD, around));
      }
    }
    choices.list(
        choices.between(1, 2), () -> addBeacon(choices, cell, MIDDLE_SPREAD, List.of(view(cell))));
    return cell;
  }

  /** Growing from the newer cells spreads the scanners out. */
  private Place neighbour(Choices choices) {
    return cells
        .get(choices.between(cells.size() / 2, cells.size() - 1))
        .plus(choices.pick(FACES), 2 * HALF);
  }

  private View view(Place cell) {
    return views.computeIfAbsent(cell, key -> new View(new ArrayList<>(), new HashSet<>()));
  }

  private static Place addBeacon(Choices choices, Place centre, int spread, List<View> seenIn) {
    Place beacon =
        choices.until(
            () -> near(choices, centre, spread),
            place -> seenIn.stream().allMatch(view -> view.admits(place)));
    seenIn.forEach(view -> view.add(beacon));
    return beacon;
  }

  private String report(Choices choices, Place cell) {
    Place scanner = near(choices, cell, MIDDLE_SPREAD);
    int spins = choices.between(0, 3);
    int tip = choices.between(0, 5);
    return choices.shuffled(view(cell).beacons()).stream()
        .map(beacon -> beacon.plus(scanner, -1).turned(spins, tip))
        .map(seen -> seen.x() + "," + seen.y() + "," + seen.z())
        .collect(joining("\n"));
  }

  private static Place near(Choices choices, Place centre, int spread) {
    List<Integer> offset = choices.list(3, () -> choices.between(-spread, spread));
    return centre.plus(new Place(offset.get(0), offset.get(1), offset.get(2)), 1);
  }
}
