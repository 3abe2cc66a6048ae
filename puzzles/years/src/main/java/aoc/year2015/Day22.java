package aoc.year2015;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.Search;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 22: Wizard Simulator 20XX.
 *
 * <p>Dijkstra's algorithm finds the cheapest win. A state is the fight at the moment when you
 * choose a spell, and a move is that spell and all that follows up to your next choice.
 */
@AutoService(Day.class)
public final class Day22 extends Day {
  static final int HIT_POINTS = 50;
  static final int MANA = 500;

  record Boss(int hitPoints, int damage) {}

  private enum Spell {
    MAGIC_MISSILE(53),
    DRAIN(73),
    SHIELD(113),
    POISON(173),
    RECHARGE(229);

    final int cost;

    Spell(int cost) {
      this.cost = cost;
    }
  }

  /** The last three are the timers of the effects. */
  private record Fight(int player, int mana, int boss, int shield, int poison, int recharge) {
    boolean canCast(Spell spell) {
      int timer =
          switch (spell) {
            case SHIELD -> shield;
            case POISON -> poison;
            case RECHARGE -> recharge;
            case MAGIC_MISSILE, DRAIN -> 0;
          };
      return timer == 0 && mana >= spell.cost;
    }

    Fight cast(Spell spell) {
      int left = mana - spell.cost;
      return switch (spell) {
        case MAGIC_MISSILE -> new Fight(player, left, boss - 4, shield, poison, recharge);
        case DRAIN -> new Fight(player + 2, left, boss - 2, shield, poison, recharge);
        case SHIELD -> new Fight(player, left, boss, 6, poison, recharge);
        case POISON -> new Fight(player, left, boss, shield, 6, recharge);
        case RECHARGE -> new Fight(player, left, boss, shield, poison, 5);
      };
    }

    Fight withEffects() {
      return new Fight(
          player,
          mana + (recharge > 0 ? 101 : 0),
          boss - (poison > 0 ? 3 : 0),
          Math.max(0, shield - 1),
          Math.max(0, poison - 1),
          Math.max(0, recharge - 1));
    }

    /** A boss who is dead hurts nobody, and the fight is over. */
    Fight hurt(int damage) {
      return isWon() ? this : new Fight(player - damage, mana, boss, shield, poison, recharge);
    }

    boolean isWon() {
      return boss <= 0;
    }
  }

  @Override
  public List<Example> examples() {
    return List.of(Example.of("Hit Points: 45\nDamage: 11\n").part1(847).part2(960));
  }

  @Override
  public Object part1(Input input) {
    return leastMana(parse(input), 0);
  }

  @Override
  public Object part2(Input input) {
    return leastMana(parse(input), 1);
  }

  /** The toll is what you lose at the start of each of your turns. */
  private static long leastMana(Boss boss, int toll) {
    Budget budget = new Budget(500_000, "the fight is too long to search");
    Fight start = new Fight(HIT_POINTS - toll, MANA, boss.hitPoints(), 0, 0, 0);
    return Search.<Fight>cheapest(
            List.of(start),
            (fight, move) -> {
              budget.spend(1);
              for (Spell spell : Spell.values()) {
                if (fight.canCast(spell)) {
                  Fight bossTurn = fight.cast(spell).withEffects();
                  int blow = Math.max(1, boss.damage() - (bossTurn.shield() > 0 ? 7 : 0));
                  Fight next = bossTurn.hurt(blow + toll);
                  if (next.player() > 0) {
                    move.accept(next.withEffects(), spell.cost);
                  }
                }
              }
            })
        .costTo(Fight::isWon)
        .orElseThrow(Day22::unbeatable);
  }

  static BadInputException unbeatable() {
    return new BadInputException("no spells beat this boss");
  }

  static Boss parse(Input input) {
    List<Line> lines = input.trimmed().lines(2);
    return new Boss(
        lines.get(0).ints("Hit Points: {}", 1, 1_000_000)[0],
        lines.get(1).ints("Damage: {}", 0, 1_000_000)[0]);
  }
}
