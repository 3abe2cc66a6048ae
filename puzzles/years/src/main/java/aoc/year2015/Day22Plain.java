package aoc.year2015;

import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.Arrays;

/**
 * Day 22, playing out every order of spells turn by turn, unless it costs more than a known win.
 */
@AutoService(Day.class)
public final class Day22Plain extends Day {
  private static final int[] COSTS = {53, 73, 113, 173, 229};
  private static final int[] DURATIONS = {0, 0, 6, 6, 5};
  private static final int MISSILE = 0;
  private static final int DRAIN = 1;
  private static final int SHIELD = 2;
  private static final int POISON = 3;
  private static final int RECHARGE = 4;

  private record Rules(int bossDamage, int toll) {}

  private final Budget budget = new Budget(20_000_000, "the fight is too long to search");
  private int cheapestWin = Integer.MAX_VALUE;

  @Override
  public Object part1(Input input) {
    return leastMana(Day22.parse(input), 0);
  }

  @Override
  public Object part2(Input input) {
    return leastMana(Day22.parse(input), 1);
  }

  private int leastMana(Day22.Boss boss, int toll) {
    play(
        new Rules(boss.damage(), toll),
        0,
        Day22.HIT_POINTS,
        Day22.MANA,
        boss.hitPoints(),
        new int[COSTS.length],
        0);
    if (cheapestWin == Integer.MAX_VALUE) {
      throw Day22.unbeatable();
    }
    return cheapestWin;
  }

  /** The even turns are yours. */
  private void play(
      Rules rules,
      int turn,
      int playerBefore,
      int manaBefore,
      int bossBefore,
      int[] timersBefore,
      int spent) {
    budget.spend(1);
    int player = playerBefore - (turn % 2 == 0 ? rules.toll() : 0);
    if (player <= 0 || spent >= cheapestWin) {
      return;
    }
    int boss = bossBefore - (timersBefore[POISON] > 0 ? 3 : 0);
    int mana = manaBefore + (timersBefore[RECHARGE] > 0 ? 101 : 0);
    int armor = timersBefore[SHIELD] > 0 ? 7 : 0;
    int[] timers = timersBefore.clone();
    Arrays.setAll(timers, spell -> Math.max(0, timers[spell] - 1));
    if (boss <= 0) {
      cheapestWin = spent;
    } else if (turn % 2 == 1) {
      play(
          rules,
          turn + 1,
          player - Math.max(1, rules.bossDamage() - armor),
          mana,
          boss,
          timers,
          spent);
    } else {
      // Trying the lasting spells first finds a cheap win sooner, which cuts off more of the rest.
      for (int spell = COSTS.length - 1; spell >= 0; spell--) {
        if (timers[spell] == 0 && COSTS[spell] <= mana) {
          int healed = spell == DRAIN ? 2 : 0;
          timers[spell] = DURATIONS[spell];
          play(
              rules,
              turn + 1,
              player + healed,
              mana - COSTS[spell],
              boss - (spell == MISSILE ? 4 : healed),
              timers,
              spent + COSTS[spell]);
          timers[spell] = 0;
        }
      }
    }
  }
}
