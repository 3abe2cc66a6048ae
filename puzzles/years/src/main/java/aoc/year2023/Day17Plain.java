package aoc.year2023;

import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.toolkit.Pose;
import aoc.toolkit.Search;
import aoc.year2023.Day17.Runs;
import com.google.auto.service.AutoService;
import java.util.List;

/** Day 17 with the toolkit's search. A move is a turn, and then a whole straight run. */
@AutoService(Day.class)
public final class Day17Plain extends Day {
  @Override
  public Object part1(Input input) {
    return leastLoss(Day17.parse(input), Day17.CRUCIBLE);
  }

  @Override
  public Object part2(Input input) {
    return leastLoss(Day17.parse(input), Day17.ULTRA_CRUCIBLE);
  }

  private static long leastLoss(CharGrid city, Runs runs) {
    Search.Moves<Pose> moves =
        (stop, move) -> {
          for (Pose turned : List.of(stop.turnLeft(), stop.turnRight())) {
            Pose pose = turned;
            long loss = 0;
            for (int length = 1;
                length <= runs.longest() && city.contains(pose.ahead());
                length++) {
              pose = pose.forward();
              loss += city.get(pose.at()) - '0';
              if (length >= runs.shortest()) {
                move.accept(pose, loss);
              }
            }
          }
        };
    List<Pose> starts =
        List.of(new Pose(Point.ORIGIN, Direction.RIGHT), new Pose(Point.ORIGIN, Direction.DOWN));
    Point factory = new Point(city.width() - 1, city.height() - 1);
    return Search.cheapest(starts, moves)
        .costTo(pose -> pose.at().equals(factory))
        .orElseThrow(Day17::cannotStop);
  }
}
