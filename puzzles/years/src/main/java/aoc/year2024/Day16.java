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
import java.util.Queue;
import java.util.function.Function;

/**
 * Day 16: Reindeer Maze.
 *
 * <p>Techniques: Dijkstra's algorithm, grids.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Two reindeer stand on the same tile. Is the one with the lower score sure to be better
 * off?</i>
 *
 * <p>No, for it may face the wrong way. So a state is a tile and a heading, and it has three moves:
 * a step ahead for 1, unless a wall is there, and a quarter turn to either side for 1000. As the
 * prices differ, use Dijkstra's algorithm: always go on from the waiting state with the lowest
 * score, and from each state only once. The first state on the end tile that you take from the
 * queue has the answer, whatever its heading.
 *
 * <pre>
 * ######
 * #..jE#      to j along the bottom: 1004, facing north
 * #.#.##      to j over the top:     2004, facing east
 * #S..##
 * ######      to E: 2005
 * </pre>
 *
 * <p>At j the bottom way is cheaper by 1000, but it must still turn, and then the two are level. A
 * search that keeps one score for each tile drops the top way, which in a larger maze may be the
 * better. Start facing east; a turn before the first step costs as much as any.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Given the lowest score of every state, how can you tell that a move is part of a best
 * path?</i>
 *
 * <p>It is if it leads to a state on a best path, and its price is exactly the difference of the
 * two scores. So keep the scores, and search backwards along such moves. Start from the states on
 * the end tile that have the best score, and not from its other headings. Before a state comes the
 * tile behind it with the same heading, or the same tile with a heading to either side. Above:
 *
 * <pre>
 * E east 2005  from  j east 2004  from  the tile to its left, east 2003
 *                                 and   j north 1004, by a turn
 * </pre>
 *
 * <p>Both ways are best, and cover 9 tiles. Visit each state once, as there can be very many best
 * paths, and count tiles, not states. If the forward search stops early, let it first finish all
 * states that are no dearer than the best score.
 *
 * <h2>The code</h2>
 *
 * <p>{@link Day16Plain} uses the toolkit's search over poses, and is the one to read first. This
 * engine is over twenty times as fast. Its tiles are cells of a {@link FramedGrid}, and its scores
 * are in an array. With only two prices it needs no heap: one queue for steps and one for turns
 * each stay sorted by themselves.
 */
@AutoService(Day.class)
public final class Day16 extends Day {
  static final int STEP = 1;
  static final int TURN = 1000;
  private static final int HEADINGS = 4;
  private static final int UNREACHED = Integer.MAX_VALUE;

  /** A tile and a heading, with a score at which a reindeer can be there. */
  private record State(int tile, int heading, int score) {
    int left() {
      return (heading + HEADINGS - 1) % HEADINGS;
    }

    int right() {
      return (heading + 1) % HEADINGS;
    }
  }

  private final Function<Input, Race> race = shared(input -> new Race(maze(input)));

  @Override
  public List<Example> examples() {
    // Over or under the pillar, it takes 3 turns and 4 steps, so all 8 tiles are on a best path.
    return List.of(Example.of("#####\n#...#\n#S#E#\n#...#\n#####\n").part1(3004).part2(8));
  }

  @Override
  public Object part1(Input input) {
    return race.apply(input).bestScore;
  }

  @Override
  public Object part2(Input input) {
    return race.apply(input).seats();
  }

  /** The lowest scores in one maze. They do not change once it is made. */
  private static final class Race {
    private final FramedGrid maze;
    private final int[] steps;
    private final int start;
    private final int end;

    /** By heading, and then by tile. */
    private final int[][] lowest;

    final int bestScore;

    Race(CharGrid grid) {
      maze = FramedGrid.of(grid);
      steps = maze.steps();
      start = maze.cell(grid.find('S'));
      end = maze.cell(grid.find('E'));
      lowest = new int[HEADINGS][maze.cells().length];
      Arrays.stream(lowest).forEach(scores -> Arrays.fill(scores, UNREACHED));
      bestScore = search();
    }

    /** When the end is taken from a queue, all cheaper states have made their offers. */
    private int search() {
      Queue<State> stepped = new ArrayDeque<>();
      Queue<State> turned = new ArrayDeque<>();
      offer(stepped, start, FramedGrid.RIGHT, 0);
      while (!stepped.isEmpty() || !turned.isEmpty()) {
        State now = (nextScore(stepped) <= nextScore(turned) ? stepped : turned).remove();
        if (now.tile() == end) {
          return now.score();
        }
        int ahead = now.tile() + steps[now.heading()];
        if (maze.isOpen(ahead)) {
          offer(stepped, ahead, now.heading(), Math.addExact(now.score(), STEP));
        }
        offerTurn(turned, now, now.left());
        offerTurn(turned, now, now.right());
      }
      throw noPath();
    }

    /** To face a wall helps only in turning round, and that only at the start. */
    private void offerTurn(Queue<State> queue, State now, int heading) {
      if (maze.isOpen(now.tile() + steps[heading]) || now.tile() == start) {
        offer(queue, now.tile(), heading, Math.addExact(now.score(), TURN));
      }
    }

    private void offer(Queue<State> queue, int tile, int heading, int score) {
      if (score < lowest[heading][tile]) {
        lowest[heading][tile] = score;
        queue.add(new State(tile, heading, score));
      }
    }

    private static int nextScore(Queue<State> queue) {
      return queue.isEmpty() ? UNREACHED : queue.element().score();
    }

    /** Undoes moves from the end, and goes on wherever that gives a state its lowest score. */
    int seats() {
      Deque<State> pending = new ArrayDeque<>();
      for (int heading = 0; heading < HEADINGS; heading++) {
        pending.push(new State(end, heading, bestScore));
      }
      boolean[][] seen = new boolean[HEADINGS][maze.cells().length];
      BitSet seats = new BitSet();
      while (!pending.isEmpty()) {
        State now = pending.pop();
        int tile = now.tile();
        if (now.score() == lowest[now.heading()][tile] && !seen[now.heading()][tile]) {
          seen[now.heading()][tile] = true;
          seats.set(tile);
          pending.push(new State(tile - steps[now.heading()], now.heading(), now.score() - STEP));
          pending.push(new State(tile, now.left(), now.score() - TURN));
          pending.push(new State(tile, now.right(), now.score() - TURN));
        }
      }
      return seats.cardinality();
    }
  }

  static BadInputException noPath() {
    return new BadInputException("no path leads from S to E");
  }

  static CharGrid maze(Input input) {
    return CharGrid.of(input.trimmed().lines(), "#.SE");
  }
}
