package aoc.year2018;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Day 24: Immune System Simulator 20XX.
 *
 * <p>Techniques: simulation, sorting, parsing.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Which numbers hold for a whole fight, and which change in the middle of it?</i>
 *
 * <p>Simulate, with the two phases kept apart. All targets are chosen first, from the numbers at
 * the start of the fight, and no group is chosen twice. The choice goes by the damage that would be
 * dealt, not by the units that it would kill. For an attacker with an effective power of 30:
 *
 * <pre>
 * enemy   trait    damage   hit points   would lose
 * P       immune      0          2           0
 * Q       none       30          4           7
 * R       weak       60         70           0       chosen
 * </pre>
 *
 * <p>A group that can damage no free enemy chooses none, which leaves those enemies free for
 * others. The attacks then go by initiative, across both armies. Work out the attacker's power
 * afresh, as it may have lost units by its turn, or all of them. A group cannot lose more units
 * than it has.
 *
 * <p>In the input, the brackets may be missing, and may hold weaknesses, immunities, or both in
 * either order.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Does every combat end?</i>
 *
 * <p>No. The last groups may be immune to each other, or too weak to kill a whole unit. A fight in
 * which no unit dies would repeat for ever, so stop there, and count it as no win. Try the boosts
 * one by one, each on fresh armies. A binary search is not safe: a larger boost changes the
 * targets, and can turn a win into a draw or a loss.
 */
@AutoService(Day.class)
public final class Day24 extends Day {
  private static final int NOBODY = -1;
  private static final int MOST_BOOST = 100_000;

  /** A group is its index, in falling order of initiative. Sets of groups are bit masks. */
  private static final class Battle {
    private final List<Group> groups;
    private final long[] weakTo;
    private final long[] hurtBy;
    private final long[] units;
    private final long[] damage;
    private final long[] power;
    private final int[] order;
    private final int[] targets;
    private int alive;
    private final Budget budget = new Budget(50_000_000, "the battles go on too long");

    Battle(List<Group> groups) {
      if (groups.size() > Long.SIZE) {
        throw new DeclinedException("it handles at most " + Long.SIZE + " groups");
      }
      this.groups = groups;
      weakTo = victims(groups, 2);
      hurtBy = victims(groups, 1);
      units = new long[groups.size()];
      damage = new long[groups.size()];
      power = new long[groups.size()];
      order = new int[groups.size()];
      targets = new int[groups.size()];
    }

    /** Fights until no more units die. */
    void run(int boost) {
      alive = groups.size();
      for (int i = 0; i < alive; i++) {
        Group group = groups.get(i);
        units[i] = group.units();
        damage[i] = (long) group.damage() + (group.army() == Group.Army.IMMUNE_SYSTEM ? boost : 0);
        order[i] = i;
      }
      do {
        budget.spend(groups.size());
        rank();
        selectTargets();
      } while (attack());
    }

    long unitsLeft(Group.Army army) {
      return IntStream.range(0, units.length)
          .filter(i -> groups.get(i).army() == army)
          .mapToLong(i -> units[i])
          .sum();
    }

    /**
     * Drops the dead, and sorts the rest by insertion, which is quick as the order rarely changes.
     */
    private void rank() {
      int ranked = 0;
      for (int i = 0; i < alive; i++) {
        int group = order[i];
        if (units[group] > 0) {
          power[group] = units[group] * damage[group];
          int at = ranked++;
          for (; at > 0 && outranks(group, order[at - 1]); at--) {
            order[at] = order[at - 1];
          }
          order[at] = group;
        }
      }
      alive = ranked;
    }

    private boolean outranks(int a, int b) {
      return power[a] > power[b] || (power[a] == power[b] && a < b);
    }

    private void selectTargets() {
      long free = 0;
      for (int i = 0; i < alive; i++) {
        free |= 1L << order[i];
      }
      for (int i = 0; i < alive; i++) {
        int group = order[i];
        long choices = free & ((free & weakTo[group]) != 0 ? weakTo[group] : hurtBy[group]);
        targets[group] = NOBODY;
        if (choices != 0 && power[group] > 0) {
          targets[group] = first(choices);
          free &= ~(1L << targets[group]);
        }
      }
    }

    private int first(long choices) {
      int at = 0;
      while ((choices & (1L << order[at])) == 0) {
        at++;
      }
      return order[at];
    }

    /** Returns whether any unit died. */
    private boolean attack() {
      boolean anyDied = false;
      for (int group = 0; group < units.length; group++) {
        int target = targets[group];
        if (units[group] > 0 && target != NOBODY) {
          long factor = 1 + ((weakTo[group] >>> target) & 1);
          long killed =
              Math.min(
                  units[target],
                  units[group] * damage[group] * factor / groups.get(target).hitPoints());
          units[target] -= killed;
          anyDied |= killed > 0;
        }
      }
      return anyDied;
    }

    /** For each group, those against which its power counts at least so many times. */
    private static long[] victims(List<Group> groups, int factor) {
      return groups.stream()
          .mapToLong(
              attacker ->
                  IntStream.range(0, groups.size())
                      .filter(i -> attacker.factorAgainst(groups.get(i)) >= factor)
                      .mapToLong(i -> 1L << i)
                      .sum())
          .toArray();
    }
  }

  @Override
  public List<Example> examples() {
    // The infection loses one unit and kills all ten. With a boost of 4, the first blow kills all
    // five.
    return List.of(
        Example.of(
"""
Immune System:
10 units each with 4 hit points (weak to cold) with an attack that does 1 fire damage at initiative 2

Infection:
5 units each with 10 hit points (immune to cold) with an attack that does 20 cold damage at initiative 1
""")
            .part1(4)
            .part2(10));
  }

  @Override
  public Object part1(Input input) {
    Battle battle = new Battle(Group.parse(input));
    battle.run(0);
    long immune = battle.unitsLeft(Group.Army.IMMUNE_SYSTEM);
    long infection = battle.unitsLeft(Group.Army.INFECTION);
    if (immune > 0 && infection > 0) {
      throw new BadInputException("the combat ends in a stalemate");
    }
    return immune + infection;
  }

  @Override
  public Object part2(Input input) {
    Battle battle = new Battle(Group.parse(input));
    for (int boost = 0; boost <= MOST_BOOST; boost++) {
      battle.run(boost);
      if (battle.unitsLeft(Group.Army.INFECTION) == 0) {
        return battle.unitsLeft(Group.Army.IMMUNE_SYSTEM);
      }
    }
    throw new DeclinedException("no boost up to " + MOST_BOOST + " lets the immune system win");
  }
}
