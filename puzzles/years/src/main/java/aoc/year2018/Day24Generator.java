package aoc.year2018;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Graphs;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Two armies, of which the infection is the tougher. They are drawn again until trial combats show
 * that it wins as things stand, and loses to a large boost. Smaller boosts often end in stalemates.
 * Some groups start with the same effective power as the one before.
 */
@AutoService(Generator.class)
public final class Day24Generator implements Generator {
  private static final List<String> TYPES =
      List.of("fire", "cold", "slashing", "radiation", "bludgeoning");
  private static final int LARGE_BOOST = 150;
  private static final int MOST_GROUPS = 20;

  private record Troop(
      boolean infection,
      int units,
      int hitPoints,
      List<String> weak,
      List<String> immune,
      int damage,
      String type,
      int initiative) {
    int factorAgainst(Troop other) {
      return infection == other.infection || other.immune.contains(type)
          ? 0
          : other.weak.contains(type) ? 2 : 1;
    }
  }

  @Override
  public String generate(Choices choices) {
    int each = Math.min(MOST_GROUPS, choices.count(1, 10));
    List<Troop> troops =
        choices.until(
            () -> armies(choices, each),
            drawn -> wins(drawn, 0, true) && wins(drawn, LARGE_BOOST, false));
    List<String> lines = choices.each(troops, troop -> line(choices, troop));
    lines.add(each, "\nInfection:");
    return "Immune System:\n" + String.join("\n", lines);
  }

  private static List<Troop> armies(Choices choices, int each) {
    List<Integer> initiatives = choices.shuffled(Graphs.nodes(2 * each));
    List<Troop> troops = new ArrayList<>();
    for (boolean infection : List.of(false, true)) {
      choices.list(
          each,
          () -> {
            int units = choices.between(20, choices.chance(0.6) ? 8500 : 1000);
            int hitPoints =
                infection ? choices.between(6000, 60_000) : choices.between(1500, 12_000);
            int power =
                hitPoints * (infection ? choices.between(15, 20) : choices.between(70, 100)) / 10;
            int damage = Math.max(2, power / units);
            if (troops.size() % each > 0 && choices.chance(0.1)) {
              units = troops.get(troops.size() - 1).units;
              damage = troops.get(troops.size() - 1).damage;
            }
            List<String> types = choices.shuffled(TYPES);
            int weak = choices.between(0, 2);
            int immune = choices.chance(0.5) ? choices.between(1, 3) : 0;
            return troops.add(
                new Troop(
                    infection,
                    units,
                    hitPoints,
                    types.subList(0, weak),
                    types.subList(weak, weak + immune),
                    damage,
                    choices.pick(TYPES),
                    initiatives.get(troops.size()) + 1));
          });
    }
    return troops;
  }

  private static String line(Choices choices, Troop troop) {
    List<String> traits = new ArrayList<>();
    if (!troop.weak.isEmpty()) {
      traits.add("weak to " + String.join(", ", troop.weak));
    }
    if (!troop.immune.isEmpty()) {
      traits.add("immune to " + String.join(", ", troop.immune));
    }
    return "%s units each with %s hit points %swith an attack that does %s %s damage at initiative %s"
        .formatted(
            troop.units,
            troop.hitPoints,
            traits.isEmpty() ? "" : "(" + String.join("; ", choices.shuffled(traits)) + ") ",
            troop.damage,
            troop.type,
            troop.initiative);
  }

  private static final class Fighter {
    private final Troop troop;
    private final int damage;
    private int units;

    Fighter(Troop troop, int boost) {
      this.troop = troop;
      damage = troop.damage + (troop.infection ? 0 : boost);
      units = troop.units;
    }

    int power() {
      return units * damage;
    }
  }

  /** Whether only one side is left, the infection or the other, once no more units die. */
  private static boolean wins(List<Troop> troops, int boost, boolean infection) {
    List<Fighter> fighters =
        new ArrayList<>(troops.stream().map(troop -> new Fighter(troop, boost)).toList());
    for (boolean anyDied = true; anyDied; fighters.removeIf(fighter -> fighter.units == 0)) {
      anyDied = false;
      for (List<Fighter> attack : attacks(fighters)) {
        Fighter attacker = attack.get(0);
        Fighter target = attack.get(1);
        int killed =
            attacker.power() * attacker.troop.factorAgainst(target.troop) / target.troop.hitPoints;
        target.units = Math.max(0, target.units - killed);
        anyDied |= killed > 0;
      }
    }
    return fighters.stream().allMatch(fighter -> fighter.troop.infection == infection);
  }

  /** Each attacker with its target, in the order in which they strike. */
  private static Iterable<List<Fighter>> attacks(List<Fighter> fighters) {
    fighters.sort(
        Comparator.comparingInt(Fighter::power)
            .thenComparingInt(fighter -> fighter.troop.initiative)
            .reversed());
    Map<Integer, List<Fighter>> attacks = new TreeMap<>(Comparator.reverseOrder());
    List<Fighter> free = new ArrayList<>(fighters);
    for (Fighter attacker : fighters) {
      int best = -1;
      for (int i = 0, most = 0; i < free.size(); i++) {
        int factor = attacker.troop.factorAgainst(free.get(i).troop);
        if (factor > most) {
          most = factor;
          best = i;
        }
      }
      if (best >= 0) {
        attacks.put(attacker.troop.initiative, List.of(attacker, free.remove(best)));
      }
    }
    return attacks.values();
  }
}
