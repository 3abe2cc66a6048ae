package aoc.year2015;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Combinations;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Day 21: RPG Simulator 20XX.
 *
 * <p>Techniques: brute force, combinatorics.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How many different outfits does the shop allow?</i>
 *
 * <p>Only 660, so try them all; a free item that does nothing can stand for an empty slot, but not
 * for the weapon. A fight needs no simulation. Divide each side's hit points by the damage that it
 * takes, rounding up: you strike first, so you win if you need no more blows than the boss does.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Which outfits did you throw away before?</i>
 *
 * <p>Go through the same outfits, keep those that lose, and take the dearest. You must still buy
 * exactly one weapon, and cannot buy the same ring twice.
 */
@AutoService(Day.class)
public final class Day21 extends Day {
  private static final int HIT_POINTS = 100;

  private record Gear(int cost, int damage, int armor) {
    Gear plus(Gear other) {
      return new Gear(cost + other.cost, damage + other.damage, armor + other.armor);
    }
  }

  private record Boss(int hitPoints, int damage, int armor) {
    boolean losesTo(Gear gear) {
      return blows(hitPoints, gear.damage() - armor) <= blows(HIT_POINTS, damage - gear.armor());
    }
  }

  private static final List<Gear> WEAPONS =
      List.of(
          new Gear(8, 4, 0),
          new Gear(10, 5, 0),
          new Gear(25, 6, 0),
          new Gear(40, 7, 0),
          new Gear(74, 8, 0));
  private static final List<Gear> ARMOR =
      List.of(
          new Gear(13, 0, 1),
          new Gear(31, 0, 2),
          new Gear(53, 0, 3),
          new Gear(75, 0, 4),
          new Gear(102, 0, 5));
  private static final List<Gear> RINGS =
      List.of(
          new Gear(25, 1, 0),
          new Gear(50, 2, 0),
          new Gear(100, 3, 0),
          new Gear(20, 0, 1),
          new Gear(40, 0, 2),
          new Gear(80, 0, 3));

  @Override
  public List<Example> examples() {
    return List.of(Example.of("Hit Points: 60\nDamage: 11\nArmor: 3\n").part1(90).part2(210));
  }

  @Override
  public Object part1(Input input) {
    return outfits()
        .filter(parse(input)::losesTo)
        .mapToInt(Gear::cost)
        .min()
        .orElseThrow(() -> new BadInputException("no outfit beats this boss"));
  }

  @Override
  public Object part2(Input input) {
    Boss boss = parse(input);
    return outfits()
        .filter(gear -> !boss.losesTo(gear))
        .mapToInt(Gear::cost)
        .max()
        .orElseThrow(() -> new BadInputException("every outfit beats this boss"));
  }

  private static Stream<Gear> outfits() {
    List<Gear> armors = upTo(1, ARMOR);
    List<Gear> rings = upTo(2, RINGS);
    return WEAPONS.stream()
        .flatMap(weapon -> armors.stream().map(weapon::plus))
        .flatMap(gear -> rings.stream().map(gear::plus));
  }

  /** The totals of every choice of at most so many items. */
  private static List<Gear> upTo(int most, List<Gear> items) {
    return IntStream.rangeClosed(0, most)
        .boxed()
        .flatMap(count -> Combinations.choose(items, count))
        .map(choice -> choice.stream().reduce(new Gear(0, 0, 0), Gear::plus))
        .toList();
  }

  private static int blows(int hitPoints, int damage) {
    return (hitPoints - 1) / Math.max(1, damage) + 1;
  }

  private static Boss parse(Input input) {
    List<Line> lines = input.trimmed().lines(3);
    return new Boss(
        lines.get(0).ints("Hit Points: {}", 1, 1_000_000)[0],
        lines.get(1).ints("Damage: {}", 0, 1_000_000)[0],
        lines.get(2).ints("Armor: {}", 0, 1_000_000)[0]);
  }
}
