package aoc.year2024;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.years.FramedGrid;
import com.google.auto.service.AutoService;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Day 16: Reindeer Maze.
 *
 * <p>A state is a tile and a heading, numbered {@code 4 * cell + heading}. Dijkstra's algorithm
 * scores the states. With only two prices it needs no heap: one queue for steps and one for turns
 * each stay sorted by themselves. The best seats are then found backwards from the end, along the
 * moves whose price is exactly the difference in score.
 */
@AutoService(Day.class)
public final class Day16 extends Day {
  private static final int STEP = 1;
  private static final int TURN = 1000;
  private static final int UNREACHED = Integer.MAX_VALUE;

  private record Race(int score, int seats) {}

  private final Function<Input, Race> race = shared(Day16::race);

  @Override
  public List<Example> examples() {
    // Over or under the pillar, it takes 3 turns and 4 steps, so all 8 tiles are on a best path.
    return List.of(Example.of("#####\n#...#\n#S#E#\n#...#\n#####\n").part1(3004).part2(8));
  }

  @Override
  public Object part1(Input input) {
    return race.apply(input).score();
  }

  @Override
  public Object part2(Input input) {
    return race.apply(input).seats();
  }

  private static Race race(Input input) {
    CharGrid grid = CharGrid.of(input.trimmed().lines(), "#.SE");
    FramedGrid maze = FramedGrid.of(grid);
    int[] scores = scores(maze, 4 * maze.cell(grid.find('S')) + FramedGrid.RIGHT);
    int end = 4 * maze.cell(grid.find('E'));
    int best = Arrays.stream(scores, end, end + 4).min().orElseThrow();
    if (best == UNREACHED) {
      throw new BadInputException("no path leads from S to E");
    }
    return new Race(
        best,
        seats(
            maze,
            scores,
            IntStream.range(end, end + 4).filter(state -> scores[state] == best).boxed().toList()));
  }

  private static int[] scores(FramedGrid maze, int start) {
    int[] steps = maze.steps();
    int[] scores = new int[4 * maze.cells().length];
    Arrays.fill(scores, UNREACHED);
    Arrivals stepped = new Arrivals(scores);
    Arrivals turned = new Arrivals(scores);
    stepped.offer(start, 0);
    while (Math.min(stepped.nextScore(), turned.nextScore()) != UNREACHED) {
      int state = (stepped.nextScore() <= turned.nextScore() ? stepped : turned).take();
      int ahead = state + 4 * steps[state % 4];
      if (maze.isOpen(ahead / 4)) {
        stepped.offer(ahead, Math.addExact(scores[state], STEP));
      }
      turned.offer(turn(state, 1), Math.addExact(scores[state], TURN));
      turned.offer(turn(state, 3), scores[state] + TURN);
    }
    return scores;
  }

  private static int seats(FramedGrid maze, int[] scores, List<Integer> ends) {
    int[] steps = maze.steps();
    BitSet states = new BitSet();
    BitSet tiles = new BitSet();
    Deque<Integer> open = new ArrayDeque<>(ends);
    while (!open.isEmpty()) {
      int state = open.pop();
      if (!states.get(state)) {
        states.set(state);
        tiles.set(state / 4);
        for (int before :
            new int[] {state - 4 * steps[state % 4], turn(state, 1), turn(state, 3)}) {
          if (scores[before] == scores[state] - (before / 4 == state / 4 ? TURN : STEP)) {
            open.push(before);
          }
        }
      }
    }
    return tiles.cardinality();
  }

  private static int turn(int state, int quarters) {
    return (state & ~3) | ((state + quarters) & 3);
  }

  /** A queue of states in the order of the scores with which they were reached. */
  private static final class Arrivals {
    private final int[] scores;

    /** Pairs of a state and its score on arrival. */
    private int[] entries = new int[256];

    private int head;
    private int tail;

    Arrivals(int[] scores) {
      this.scores = scores;
    }

    /** Adds a state, if this score is its best so far. */
    void offer(int state, int score) {
      if (score < scores[state]) {
        scores[state] = score;
        if (tail == entries.length) {
          entries = Arrays.copyOfRange(entries, head, head + 2 * (tail - head) + 256);
          tail -= head;
          head = 0;
        }
        entries[tail++] = state;
        entries[tail++] = score;
      }
    }

    int nextScore() {
      return head < tail ? entries[head + 1] : UNREACHED;
    }

    int take() {
      head += 2;
      return entries[head - 2];
    }
  }
}
