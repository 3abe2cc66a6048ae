package aoc.year2015;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Day 19: Medicine for Rudolph.
 *
 * <p>Part 1 makes every single replacement. In part 2 the replacements are a grammar, and making
 * the medicine is parsing it, which {@link Fabrication} does in the fewest steps. That needs each
 * replacement to start from one atom, such as H or Ca; it checks this, and declines otherwise.
 */
@AutoService(Day.class)
public final class Day19 extends Day {
  static final String ELECTRON = "e";
  private static final int LONGEST = 2000;

  record Replacement(String from, String to) {}

  record Plant(List<Replacement> replacements, String medicine) {
    /** What one replacement can make of a molecule. */
    Set<String> successors(String molecule) {
      Set<String> made = new HashSet<>();
      for (Replacement each : replacements) {
        for (int at = -1; (at = molecule.indexOf(each.from(), at + 1)) >= 0; ) {
          made.add(
              molecule.substring(0, at)
                  + each.to()
                  + molecule.substring(at + each.from().length()));
        }
      }
      return made;
    }
  }

  @Override
  public List<Example> examples() {
    // Doubling either K gives the same molecule, and Na has one replacement. The medicine is made
    // by way of KNa and KKNa.
    return List.of(Example.of("e => KNa\nK => KK\nNa => NaAl\n\nKKNaAl\n").part1(2).part2(3));
  }

  @Override
  public Object part1(Input input) {
    Plant plant = parse(input);
    return plant.successors(plant.medicine()).size();
  }

  @Override
  public Object part2(Input input) {
    return new Fabrication(parse(input)).fewestSteps().orElseThrow(Day19::unreachable);
  }

  static BadInputException unreachable() {
    return new BadInputException("the replacements cannot make the medicine from e");
  }

  static Plant parse(Input input) {
    List<List<Line>> sections = input.trimmed().paragraphs(2);
    List<Replacement> replacements = new ArrayList<>();
    for (Line line : sections.get(0)) {
      List<Line> sides = line.fields("{} => {}");
      replacements.add(new Replacement(molecule(sides.get(0)), molecule(sides.get(1))));
    }
    if (sections.get(1).size() > 1) {
      throw sections.get(1).get(1).expected("nothing after the medicine");
    }
    return new Plant(replacements, molecule(sections.get(1).get(0)));
  }

  private static String molecule(Line text) {
    if (text.only(Names.LETTERS + "0123456789").length() > LONGEST) {
      throw new DeclinedException("it takes molecules of at most " + LONGEST + " letters");
    }
    return text.text();
  }
}
