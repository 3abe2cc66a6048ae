package aoc.year2018;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import com.google.auto.service.AutoService;
import java.util.List;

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
 *
 * <h2>The code</h2>
 *
 * <p>{@link Day24Plain} writes each rule as a comparator, and is the one to read first. {@link
 * Battle} is at least ten times as fast. It uses that the order in which groups choose is also the
 * order in which they are preferred as targets, so one ranking serves for both. {@link Group} reads
 * the input.
 */
@AutoService(Day.class)
public final class Day24 extends Day {
  private static final int MOST_BOOST = 100_000;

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
