package aoc.year2018;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Line;
import aoc.years.Require;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** A group of day 24, as the input describes it. */
record Group(
    Army army,
    int units,
    int hitPoints,
    Set<String> weaknesses,
    Set<String> immunities,
    int damage,
    String attackType,
    int initiative) {
  enum Army {
    IMMUNE_SYSTEM,
    INFECTION
  }

  private static final int LARGEST = 10_000_000;

  /** The damage of one unit. Only the immune system gets the boost. */
  long damageWith(int boost) {
    return (long) damage + (army == Army.IMMUNE_SYSTEM ? boost : 0);
  }

  /** What this group's effective power is multiplied by when it attacks another: 0, 1 or 2. */
  int factorAgainst(Group other) {
    if (army == other.army || other.immunities.contains(attackType)) {
      return 0;
    }
    return other.weaknesses.contains(attackType) ? 2 : 1;
  }

  /** The groups of both armies, highest initiative first. */
  static List<Group> parse(Input input) {
    // A line that starts with a space goes on with the one before.
    Input unwrapped =
        input.trimmed().text().contains("\n ")
            ? Input.of(input.trimmed().text().replace("\n ", " "))
            : input;
    List<List<Line>> armies = unwrapped.trimmed().paragraphs(2);
    armies.get(0).get(0).fields("Immune System:");
    armies.get(1).get(0).fields("Infection:");
    NavigableMap<Integer, Group> groups = new TreeMap<>();
    for (int i = 0; i < 2; i++) {
      for (Line line : armies.get(i).subList(1, armies.get(i).size())) {
        Group group = group(Army.values()[i], line);
        if (groups.put(group.initiative, group) != null) {
          throw line.error("another group has the same initiative");
        }
      }
    }
    if (groups.isEmpty()) {
      throw new BadInputException("there are no groups");
    }
    return List.copyOf(groups.descendingMap().values());
  }

  private static Group group(Army army, Line line) {
    List<Line> fields =
        line.fields(
            "{} units each with {} hit points {}with an attack that does {} {} damage at initiative {}");
    Set<String> weaknesses = new HashSet<>();
    Set<String> immunities = new HashSet<>();
    if (fields.get(2).length() > 0) {
      for (Line trait : fields.get(2).fields("({}) ").get(0).split("; ")) {
        List<Line> sides = trait.fields("{} to {}");
        Set<String> types =
            Require.oneOf(sides.get(0), List.of("weak", "immune")) == 0 ? weaknesses : immunities;
        sides.get(1).split(", ").forEach(type -> types.add(type.only(Require.LETTERS)));
      }
    }
    return new Group(
        army,
        fields.get(0).toInt(1, LARGEST),
        fields.get(1).toInt(1, LARGEST),
        weaknesses,
        immunities,
        fields.get(3).toInt(0, LARGEST),
        fields.get(4).only(Require.LETTERS),
        fields.get(5).toInt());
  }
}
