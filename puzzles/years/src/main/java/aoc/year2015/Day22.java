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
 * <p>Techniques: Dijkstra's algorithm, simulation.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>If a moment of the fight were a place and a spell a road, what would you be looking
 * for?</i>
 *
 * <p>The cheapest path, which Dijkstra's algorithm finds: always go on from the fight that has
 * spent the least, and stop when the one that you take up is won. A state is the fight at the
 * moment when you choose a spell: your hit points and mana, the boss's hit points, and the three
 * timers. A move is one spell and all that follows, up to your next choice:
 *
 * <pre>{@code
 * cast  >  effects  >  the boss strikes  >  effects  >  choose again
 * }</pre>
 *
 * <p>This is a cheapest win over a boss with 26 hit points and 16 damage:
 *
 * <pre>{@code
 * you  mana  boss  poison timer  spent  choice
 *  50   500    26       0            0  Poison
 *  34   327    20       4          173  Magic Missile
 *  18   274    10       2          226  Magic Missile
 *   2   221     0       0          279  none: the poison has won
 * }</pre>
 *
 * <p>The traps are all in the order. Effects act on both sides' turns. The boss may die of the
 * spell or of either round of effects, and then strikes no more, and you cast no more. A spell may
 * be cast again as soon as its timer has fallen to 0, even in that same turn. Armor comes from the
 * timer, and does not add up. You cannot pass a turn. And mana spent is a sum of its own, which
 * Recharge does not lower.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Where exactly in a move does the new loss fall?</i>
 *
 * <p>Right after the boss's strike, and before the effects that open your turn. So it can kill you
 * even though the poison was about to kill the boss. It falls before your very first spell too, and
 * never on the boss's turn. The search stays the same:
 *
 * <pre>{@code
 * cast  >  effects  >  the boss strikes  >  lose 1  >  effects  >  choose again
 * }</pre>
 *
 * <h2>The code</h2>
 *
 * <p>The search here is A*: to the mana spent it adds the least that the boss's remaining hit
 * points can cost. {@link Day22Plain} plays out every order of spells, turn by turn.
 */
@AutoService(Day.class)
public final class Day22 extends Day {
  static final int HIT_POINTS = 50;
  static final int MANA = 500;

  record Boss(int hitPoints, int damage) {}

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
    Search.Moves<Fight> moves =
        (fight, move) -> {
          budget.spend(1);
          for (Spell spell : Spell.values()) {
            if (fight.canCast(spell)) {
              Fight next = fight.afterRound(spell, boss, toll);
              if (next.player() > 0) {
                move.accept(next, spell.cost);
              }
            }
          }
        };
    return Search.aStar(start, moves, Fight::leastManaLeft, Fight::isWon)
        .orElseThrow(Day22::unbeatable);
  }

  /** The hit points of both sides, your mana, and the timers of the three effects. */
  private record Fight(int player, int mana, int boss, int shield, int poison, int recharge) {
    /** The fight at your next choice. You have lost if it leaves you no hit points. */
    Fight afterRound(Spell spell, Boss enemy, int toll) {
      Fight bossTurn = cast(spell).withEffects();
      int armor = bossTurn.shield > 0 ? 7 : 0;
      int blow = Math.max(1, enemy.damage() - armor);
      return bossTurn.hurt(blow + toll).withEffects();
    }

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

    /** No spell does its damage for less than Poison does: 18 points for 173 mana. */
    long leastManaLeft() {
      return Math.max(0, boss - 3L * poison) * Spell.POISON.cost / 18;
    }

    boolean isWon() {
      return boss <= 0;
    }
  }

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
