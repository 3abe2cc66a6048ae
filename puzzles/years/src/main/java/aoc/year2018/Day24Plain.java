package aoc.year2018;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Day 24, with each rule written as a comparator. */
@AutoService(Day.class)
public final class Day24Plain extends Day {
  private static final class Fighter {
    final Group group;
    final long damage;
    long units;

    Fighter(Group group, int boost) {
      this.group = group;
      damage = group.damageWith(boost);
      units = group.units();
    }

    long power() {
      return units * damage;
    }

    long damageTo(Fighter other) {
      return power() * group.factorAgainst(other.group);
    }
  }

  private static final Comparator<Fighter> STRENGTH =
      Comparator.comparingLong(Fighter::power)
          .thenComparingInt(fighter -> fighter.group.initiative());

  @Override
  public Object part1(Input input) {
    List<Fighter> left = survivors(Group.parse(input), 0, budget());
    if (left.stream().map(fighter -> fighter.group.army()).distinct().count() > 1) {
      throw new BadInputException("the combat ends in a stalemate");
    }
    return left.stream().mapToLong(fighter -> fighter.units).sum();
  }

  @Override
  public Object part2(Input input) {
    List<Group> groups = Group.parse(input);
    Budget budget = budget();
    for (int boost = 0; boost <= 10_000; boost++) {
      List<Fighter> left = survivors(groups, boost, budget);
      if (left.stream().allMatch(fighter -> fighter.group.army() == Group.Army.IMMUNE_SYSTEM)) {
        return left.stream().mapToLong(fighter -> fighter.units).sum();
      }
    }
    throw new DeclinedException("no boost up to 10000 lets the immune system win");
  }

  private static List<Fighter> survivors(List<Group> groups, int boost, Budget budget) {
    List<Fighter> fighters =
        new ArrayList<>(groups.stream().map(group -> new Fighter(group, boost)).toList());
    for (boolean anyDied = true; anyDied; fighters.removeIf(fighter -> fighter.units == 0)) {
      budget.spend(fighters.size());
      Map<Fighter, Fighter> targets = targets(fighters);
      anyDied = false;
      for (Fighter attacker : fighters) {
        Fighter target = targets.get(attacker);
        if (target != null) {
          long killed =
              Math.min(target.units, attacker.damageTo(target) / target.group.hitPoints());
          target.units -= killed;
          anyDied |= killed > 0;
        }
      }
    }
    return fighters;
  }

  private static Map<Fighter, Fighter> targets(List<Fighter> fighters) {
    Map<Fighter, Fighter> targets = new HashMap<>();
    List<Fighter> free = new ArrayList<>(fighters);
    for (Fighter attacker : fighters.stream().sorted(STRENGTH.reversed()).toList()) {
      free.stream()
          .filter(other -> attacker.damageTo(other) > 0)
          .max(Comparator.comparingLong(attacker::damageTo).thenComparing(STRENGTH))
          .ifPresent(
              target -> {
                targets.put(attacker, target);
                free.remove(target);
              });
    }
    return targets;
  }

  private static Budget budget() {
    return new Budget(10_000_000, "the battles go on too long");
  }
}
