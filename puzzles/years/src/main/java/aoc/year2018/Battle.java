package aoc.year2018;

import aoc.toolkit.DeclinedException;
import aoc.years.Budget;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The combat of day 24, which can be fought again with another boost. A set of groups is a bit
 * mask, with a bit for each place in the order of initiative.
 */
final class Battle {
  private static final class Fighter {
    final Group group;
    final long bit;
    final long weakEnemies;
    final long vulnerableEnemies;
    long units;
    long damage;
    @Nullable Fighter target;

    Fighter(List<Group> groups, int index) {
      group = groups.get(index);
      bit = 1L << index;
      weakEnemies = victims(groups, group, 2);
      vulnerableEnemies = victims(groups, group, 1);
    }

    long power() {
      return units * damage;
    }

    boolean outranks(Fighter other) {
      return power() > other.power()
          || (power() == other.power() && group.initiative() > other.group.initiative());
    }
  }

  private final Fighter[] byInitiative;

  /** Starts with the living, in the order in which they choose, and are chosen. */
  private final Fighter[] ranking;

  private int living;
  private final Budget budget = new Budget(50_000_000, "the battles go on too long");

  /** The groups must come highest initiative first. */
  Battle(List<Group> groups) {
    if (groups.size() > Long.SIZE) {
      throw new DeclinedException("it handles at most " + Long.SIZE + " groups");
    }
    byInitiative =
        IntStream.range(0, groups.size())
            .mapToObj(i -> new Fighter(groups, i))
            .toArray(Fighter[]::new);
    ranking = new Fighter[groups.size()];
  }

  /** Fights with fresh armies, until no more units die. */
  void run(int boost) {
    living = 0;
    for (Fighter fighter : byInitiative) {
      fighter.units = fighter.group.units();
      fighter.damage = fighter.group.damageWith(boost);
      ranking[living++] = fighter;
    }
    do {
      budget.spend(byInitiative.length);
      rank();
      selectTargets();
    } while (attack());
  }

  long unitsLeft(Group.Army army) {
    return Arrays.stream(byInitiative)
        .filter(fighter -> fighter.group.army() == army)
        .mapToLong(fighter -> fighter.units)
        .sum();
  }

  /**
   * Drops the dead, and sorts the rest by insertion, which is quick as the order rarely changes.
   */
  private void rank() {
    int ranked = 0;
    for (int i = 0; i < living; i++) {
      Fighter fighter = ranking[i];
      if (fighter.units > 0) {
        int at = ranked++;
        for (; at > 0 && fighter.outranks(ranking[at - 1]); at--) {
          ranking[at] = ranking[at - 1];
        }
        if (at != i) {
          ranking[at] = fighter;
        }
      }
    }
    living = ranked;
  }

  /** Each takes the first free enemy that is weak to it, or else the first that is not immune. */
  private void selectTargets() {
    long free = 0;
    for (int i = 0; i < living; i++) {
      free |= ranking[i].bit;
    }
    for (int i = 0; i < living; i++) {
      Fighter attacker = ranking[i];
      long weak = free & attacker.weakEnemies;
      long choices = weak != 0 ? weak : free & attacker.vulnerableEnemies;
      Fighter target = choices != 0 && attacker.damage > 0 ? highestRanked(choices) : null;
      attacker.target = target;
      if (target != null) {
        free &= ~target.bit;
      }
    }
  }

  private Fighter highestRanked(long choices) {
    int at = 0;
    while ((choices & ranking[at].bit) == 0) {
      at++;
    }
    return ranking[at];
  }

  /** Returns whether any unit died. */
  private boolean attack() {
    boolean anyDied = false;
    for (Fighter attacker : byInitiative) {
      Fighter target = attacker.target;
      if (attacker.units > 0 && target != null) {
        long dealt = attacker.power() * ((attacker.weakEnemies & target.bit) != 0 ? 2 : 1);
        long killed = Math.min(target.units, dealt / target.group.hitPoints());
        target.units -= killed;
        anyDied |= killed > 0;
      }
    }
    return anyDied;
  }

  /** The groups against which an attacker's power counts at least so many times. */
  private static long victims(List<Group> groups, Group attacker, int factor) {
    return IntStream.range(0, groups.size())
        .filter(i -> attacker.factorAgainst(groups.get(i)) >= factor)
        .mapToLong(i -> 1L << i)
        .sum();
  }
}
