package aoc.year2022;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.Search;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * Day 16: Proboscidea Volcanium.
 *
 * <p>Only valves with a flow are worth walking to, so a plan is an order of those, and the clock
 * keeps it short. With the elephant, note the best plan for each set of valves, and combine two
 * sets that share none.
 *
 * <p>A plan is dropped only if it could not matter even by reaching every closed valve directly.
 * Alone, it must beat the best so far. In a pair, it must beat a known pair when added to the best
 * single plan.
 */
@AutoService(Day.class)
public final class Day16 extends Day {
  static final int MINUTES_ALONE = 30;
  static final int MINUTES_IN_PAIR = 26;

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
    Planner planner = new Planner(Volcano.parse(input));
    return planner.bestPlan(planner.all, MINUTES_ALONE).pressure();
  }

  @Override
  public Object part2(Input input) {
    Planner planner = new Planner(Volcano.parse(input));
    Plan best = planner.bestPlan(planner.all, MINUTES_IN_PAIR);
    int partner = planner.bestPlan(planner.all & ~best.opened(), MINUTES_IN_PAIR).pressure();
    List<Plan> plans = planner.plansAbove(partner, MINUTES_IN_PAIR);
    int most = best.pressure() + partner;
    for (int i = 0; i < plans.size(); i++) {
      Plan mine = plans.get(i);
      for (int j = i + 1;
          j < plans.size() && mine.pressure() + plans.get(j).pressure() > most;
          j++) {
        planner.budget.spend(1);
        if ((mine.opened() & plans.get(j).opened()) == 0) {
          most = mine.pressure() + plans.get(j).pressure();
        }
      }
    }
    return most;
  }

  private record Plan(int opened, int pressure) {}

  private static final class Planner {
    private final Budget budget =
        new Budget(200_000_000, "there are too many orders in which to open the valves");
    private final int[] flows;
    private final int all;

    /**
     * The minutes to walk from one working valve to another and open it. The last row is from AA.
     */
    private final int[][] minutes;

    /** Plans that release no more than this are of no interest. */
    private int bar;

    Planner(Volcano volcano) {
      flows = volcano.flows();
      all = (1 << flows.length) - 1;
      minutes = new int[flows.length + 1][flows.length];
      for (int from = 0; from <= flows.length; from++) {
        Map<Integer, Long> steps =
            Search.breadthFirst(
                    List.of(from < flows.length ? from : volcano.start()), volcano.tunnels()::get)
                .costs();
        Arrays.setAll(
            minutes[from], to -> steps.getOrDefault(to, (long) MINUTES_ALONE).intValue() + 1);
      }
    }

    Plan bestPlan(int valves, int time) {
      List<Plan> records = new ArrayList<>(List.of(new Plan(0, 0)));
      bar = 0;
      extend(
          flows.length,
          valves,
          time,
          0,
          (closed, pressure) -> {
            bar = pressure;
            records.add(new Plan(valves & ~closed, pressure));
          });
      return records.get(records.size() - 1);
    }

    /**
     * The best plan for each set of valves, where it releases more than so much. The best come
     * first.
     */
    List<Plan> plansAbove(int pressure, int time) {
      Map<Integer, Integer> best = new HashMap<>();
      bar = pressure;
      extend(
          flows.length,
          all,
          time,
          0,
          (closed, released) -> best.merge(all & ~closed, released, Math::max));
      return best.entrySet().stream()
          .map(entry -> new Plan(entry.getKey(), entry.getValue()))
          .sorted(Comparator.comparingInt(Plan::pressure).reversed())
          .toList();
    }

    /** Reports the closed valves and the pressure of each continuation that clears the bar. */
    private void extend(
        int at, int closed, int time, int pressure, BiConsumer<Integer, Integer> report) {
      budget.spend(flows.length);
      if (pressure > bar) {
        report.accept(closed, pressure);
      }
      int atMost = pressure;
      int inReach = 0;
      for (int rest = closed; rest != 0; rest &= rest - 1) {
        int valve = Integer.numberOfTrailingZeros(rest);
        int left = Math.max(0, time - minutes[at][valve]);
        atMost += left * flows[valve];
        inReach |= Math.min(1, left) << valve;
      }
      for (int rest = inReach; rest != 0 && atMost > bar; rest &= rest - 1) {
        int valve = Integer.numberOfTrailingZeros(rest);
        int left = time - minutes[at][valve];
        extend(valve, closed & ~(1 << valve), left, pressure + left * flows[valve], report);
      }
    }
  }
}
