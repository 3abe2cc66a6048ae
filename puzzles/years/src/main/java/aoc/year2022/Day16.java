package aoc.year2022;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.Search;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Day 16: Proboscidea Volcanium.
 *
 * <p>Techniques: depth-first search, breadth-first search, branch and bound, bit tricks.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Most valves have no flow. What are the only decisions that matter?</i>
 *
 * <p>Which valve with a flow to open next. There are only about 15 of those. First find the steps
 * between any two of them, and from AA to each, by breadth-first search. Going to a valve and
 * opening it takes those steps and one minute more. Then book at once all that it will ever
 * release: its flow times the minutes left. With 10 minutes, and the flows in brackets:
 *
 * <pre>{@code
 * DD (12) --- AA --- BB --- CC (20) --- EE (4)
 *
 * order       minutes left    pressure
 * CC EE       7 5             7*20 + 5*4        = 160
 * CC DD       7 3             7*20 + 3*12       = 176
 * DD CC EE    8 4 2           8*12 + 4*20 + 2*4 = 184, the best
 * }</pre>
 *
 * <p>Taking the largest gain first can lose, as it does here, so try every order with a depth-first
 * search. Its state is your valve, the minutes left, the set of open valves and the pressure so
 * far. Time runs out after a handful of valves, so there are only some hundred thousand orders. You
 * start at AA, which need not be the input's first line.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Do you and the elephant have to move at the same time? How could one of you get in the
 * other's way?</i>
 *
 * <p>Only by opening the same valve. So run the search of part 1 once, for 26 minutes, and note the
 * most pressure for each set of open valves, with the set as the bits of a number. Note it at every
 * step of the search, since it may be right to stop early and leave a valve to the other. Then take
 * the best two sets that share no valve. In the case above, still with 10 minutes:
 *
 * <pre>{@code
 * DD CC EE  184      CC EE  160      DD EE  108      EE    24
 * DD CC     176      CC     140      DD      96      none   0
 *
 * the best pair is CC EE with DD: 160 + 96 = 256
 * }</pre>
 *
 * <p>The best plan for one, with the leftovers for the other, gives only 184. A few thousand sets
 * occur, so all pairs can be tried.
 *
 * <h2>The code</h2>
 *
 * <p>It adds a bound: no plan can do better than to reach every closed valve directly from where it
 * stands. Plans whose bound is too low to matter are dropped, which is branch and bound. In part 2
 * only your best sets are tried, and for each the same search goes on with the elephant.
 *
 * <p>{@link Day16Plain} goes minute by minute, drops nothing, and tries all pairs of sets.
 */
@AutoService(Day.class)
public final class Day16 extends Day {
  static final int MINUTES_ALONE = 30;
  static final int MINUTES_IN_PAIR = 26;
  private static final int NO_VALVES = 0;

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of(
                """
        Valve AA has flow rate=0; tunnels lead to valves PQ, RS
        Valve PQ has flow rate=10; tunnel leads to valve AA
        Valve RS has flow rate=5; tunnel leads to valve AA
        """)
            .part1(28 * 10 + 25 * 5)
            .part2(24 * 10 + 24 * 5));
  }

  @Override
  public Object part1(Input input) {
    return new Planner(Volcano.parse(input)).bestPlan(MINUTES_ALONE).pressure();
  }

  @Override
  public Object part2(Input input) {
    Planner planner = new Planner(Volcano.parse(input));
    Plan alone = planner.bestPlan(MINUTES_IN_PAIR);
    Plan best = planner.improve(planner.handedToElephant(alone), alone);
    // In a better pair, one of the two releases more than half as much. Let that one be you.
    for (Plan yours : planner.plansAbove(best.pressure() / 2, MINUTES_IN_PAIR)) {
      if (yours.pressure() > best.pressure() / 2) {
        best = planner.improve(planner.handedToElephant(yours), best);
      }
    }
    return best.pressure();
  }

  /**
   * Some valves, opened one after another.
   *
   * @param opened a bit for each valve
   * @param pressure all that they will have released when time is up
   */
  private record Plan(int at, int minutesLeft, int opened, int pressure) {
    Plan orBetter(Plan other) {
      return other.pressure > pressure ? other : this;
    }
  }

  private static final class Planner {
    private final Budget budget =
        new Budget(200_000_000, "there are too many orders in which to open the valves");
    private final int[] flows;
    private final int all;

    /** The minutes to walk from one valve with a flow to another, and open it. */
    private final int[][] minutes;

    /** AA's row in the table of minutes, after those of the valves with a flow. */
    private final int start;

    Planner(Volcano volcano) {
      flows = volcano.flows();
      all = (1 << flows.length) - 1;
      start = flows.length;
      minutes = new int[start + 1][];
      Arrays.setAll(minutes, from -> minutesFrom(from == start ? volcano.start() : from, volcano));
    }

    Plan bestPlan(int time) {
      Plan idle = new Plan(start, time, NO_VALVES, 0);
      return improve(idle, idle);
    }

    /** Goes back to AA and winds the clock back, but keeps what a plan has opened and released. */
    Plan handedToElephant(Plan plan) {
      return new Plan(start, MINUTES_IN_PAIR, plan.opened(), plan.pressure());
    }

    /** The best way to go on with a plan, if that beats the best so far. */
    Plan improve(Plan plan, Plan bestSoFar) {
      Plan best = bestSoFar.orBetter(plan);
      for (int rest = choices(plan, best.pressure()); rest != NO_VALVES; rest &= rest - 1) {
        best = improve(opening(plan, lowest(rest)), best);
      }
      return best;
    }

    /** The best plan for each set of valves, where that clears a bar. The best come first. */
    List<Plan> plansAbove(int bar, int time) {
      Map<Integer, Plan> bySet = new HashMap<>();
      collect(new Plan(start, time, NO_VALVES, 0), bar, bySet);
      return bySet.values().stream()
          .sorted(Comparator.comparingInt(Plan::pressure).reversed())
          .toList();
    }

    private void collect(Plan plan, int bar, Map<Integer, Plan> bySet) {
      if (plan.pressure() > bar) {
        bySet.merge(plan.opened(), plan, Plan::orBetter);
      }
      for (int rest = choices(plan, bar); rest != NO_VALVES; rest &= rest - 1) {
        collect(opening(plan, lowest(rest)), bar, bySet);
      }
    }

    /**
     * The closed valves that there is time to open. There are none if the plan could not clear the
     * bar even with each of them as the next one.
     */
    private int choices(Plan plan, int bar) {
      budget.spend(flows.length);
      int atMost = plan.pressure();
      int inReach = NO_VALVES;
      for (int rest = all & ~plan.opened(); rest != NO_VALVES; rest &= rest - 1) {
        int valve = lowest(rest);
        int left = Math.max(0, plan.minutesLeft() - minutes[plan.at()][valve]);
        atMost += left * flows[valve];
        inReach |= Integer.signum(left) << valve;
      }
      return atMost > bar ? inReach : NO_VALVES;
    }

    private Plan opening(Plan plan, int valve) {
      int left = plan.minutesLeft() - minutes[plan.at()][valve];
      return new Plan(
          valve, left, plan.opened() | (1 << valve), plan.pressure() + left * flows[valve]);
    }

    /** The first valve of a set, which {@code set &= set - 1} removes. */
    private static int lowest(int set) {
      return Integer.numberOfTrailingZeros(set);
    }

    /** A valve that no tunnels lead to counts as too far away. */
    private static int[] minutesFrom(int valve, Volcano volcano) {
      Map<Integer, Long> steps =
          Search.breadthFirst(List.of(valve), volcano.tunnels()::get).costs();
      return IntStream.range(0, volcano.flows().length)
          .map(to -> steps.getOrDefault(to, (long) MINUTES_ALONE).intValue() + 1)
          .toArray();
    }
  }
}
